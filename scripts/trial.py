#!/usr/bin/env python3
"""Runs the trials behind docs/figures.md, and writes their tables into it.

Run `mvn package` first, and nothing else meanwhile. Each measurement is saved in DIR as it ends, so the same command goes
on after an interruption. DIR also keeps the jar that it began with: take a new folder for new code.
"""
import argparse
import re
import sys
from pathlib import Path

sys.dont_write_bytecode = True
from trials import capacity, gate, harness, history, main_job, manual, reference, speed
from trials.sitting import ROOT, Sitting

FIGURES = ROOT / "docs/figures.md"
TRIALS = {trial.__name__.replace("_", "-"): trial for trial in (
    main_job.running_time, main_job.repeatability, main_job.full_speed, reference.reference_runs,
    harness.bare_loop, harness.warm_up, harness.known_keys, harness.openssl,
    gate.kinds, gate.team, gate.causes, gate.provider_upgrade,
    capacity.load, capacity.adviser, history.made_up_series, history.real_series, speed.reading,
    manual.manual, manual.platforms)}


def write(name, table):
    page, places = re.subn(f"(?s)(<!-- {name} -->\n).*?(<!-- end -->)", lambda old: f"{old[1]}{table}\n\n{old[2]}",
                           FIGURES.read_text("utf-8"))
    if places != 1:
        sys.exit(f"{FIGURES} needs one place for {name}, and has {places}.")
    FIGURES.write_text(page, "utf-8")


def main():
    names = "\n".join(f"  {name:18}{trial.__doc__.splitlines()[0]}" for name, trial in TRIALS.items())
    parser = argparse.ArgumentParser(description=__doc__, epilog="trials:\n" + names, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument("names", metavar="TRIAL", nargs="*", help="by default, all")
    asked = parser.parse_args()
    for name in set(asked.names) - set(TRIALS):
        parser.error(f"there is no trial '{name}'")
    sitting = Sitting(asked.folder)
    for name in asked.names or TRIALS:
        table = sitting.kept(f"table-{name}", lambda: {"text": f"{TRIALS[name](sitting)}\n\n{sitting.machine()}"})["text"]
        print(f"{name}\n\n{table}\n", flush=True)
        write(name, table)


main()
