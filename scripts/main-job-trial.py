#!/usr/bin/env python3
"""Alternates the standard run of this jar with that of another, and then runs this one beside a busy neighbour.

Usage: main-job-trial.py DIR OTHER.jar [ROUNDS]. It prints the times, how well the two jars' ratios agree and repeat, and how
well times at full speed repeat. Finished runs in DIR are kept. Takes about half an hour; run nothing else meanwhile.
"""
import json
import math
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

JAR = os.environ.get("JAR", Path(__file__).resolve().parent.parent / "benchmarks.jar")
FOLDER, OTHER = Path(sys.argv[1]), sys.argv[2]
ROUNDS = int(sys.argv[3]) if len(sys.argv) > 3 else 3
NEIGHBOUR = "while True: pow(3, 2**2048 - 1, 2**2048 + 981)"


def as_json(jar, *words):
    return json.loads(subprocess.run(["java", "-jar", jar, *words, "--format", "json"], check=True, capture_output=True).stdout)


def measure(name, jar, neighbours=0):
    saved = FOLDER / f"{name}.json"
    if not saved.exists():
        shutil.rmtree(FOLDER / name, ignore_errors=True)
        busy = [subprocess.Popen([sys.executable, "-c", NEIGHBOUR]) for _ in range(neighbours)]
        try:
            times = {"predicted": as_json(jar, "run", "--dry-run")["expectedSeconds"]}
            start = time.monotonic()
            with subprocess.Popen(["java", "-jar", jar, "run", "--out", FOLDER / name], text=True,
                                  stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as run:
                for line in run.stderr:
                    if line.startswith("Provisional"):
                        times.setdefault("first", time.monotonic() - start)
                    if line.startswith("Spent"):
                        times["spent"] = line.strip()
            times["taken"] = time.monotonic() - start
        finally:
            for each in busy:
                each.kill()
        if run.returncode != 0:
            sys.exit(f"The run {name} exited with {run.returncode}.")
        saved.write_text(json.dumps(times))
    # One reporter for both jars, so that only the measuring differs.
    return json.loads(saved.read_text()) | {"name": name, "report": as_json(JAR, "report", FOLDER / name)}


def cases(run, mode="sample"):
    return {(case["benchmark"], *case["params"].values()): case for case in run["report"]["cases"] if case["mode"] == mode}


def log_ratios(runs):
    """For each case above the smallest size, the log of its ratio to that size in each run."""
    return [[math.log(cases(run)[key]["ratio"]) for run in runs] for key, case in cases(runs[0]).items() if case["ratioLow"]]


def half_width(run, mode):
    return statistics.median(math.log(case["ratioHigh"] / case["ratioLow"]) / 2
                             for case in cases(run, mode).values() if case["ratioLow"])


def spread(values):
    return f"{statistics.median(values):.1%} | {max(values):.1%}" if values else "none | none"


FOLDER.mkdir(parents=True, exist_ok=True)
ours, theirs = [], []
for number in range(1, ROUNDS + 1):
    ours.append(measure(f"this-{number}", JAR))
    theirs.append(measure(f"other-{number}", OTHER))
beside = [measure(f"this-beside-{count}", JAR, count) for count in sorted({1, os.cpu_count()})]

print("| Run | Predicted (s) | Taken (s) | First answer (s) | Machine's speed | Half-width of key generation's ratios |")
print("|:--|--:|--:|--:|--:|--:|")
for run in ours + theirs + beside:
    speed = run["report"]["inputs"][0]["machineSpeed"]
    print(f"| {run['name']} | {run['predicted']} | {run['taken']:.0f} | {run['first']:.0f} "
          f"| {f'{speed:.0%}' if speed else 'unknown'} | {half_width(run, 'ss'):.1%} |")

print("\n| Ratios to the smallest size | Median | Greatest |\n|:--|--:|--:|")
gaps = [abs(statistics.mean(a) - statistics.mean(b)) for a, b in zip(log_ratios(ours), log_ratios(theirs))]
print(f"| Gap between the jars | {spread(gaps)} |")
for name, runs in ("this jar", ours), ("the other", theirs):
    print(f"| SD from run to run, {name} | {spread([statistics.stdev(each) for each in log_ratios(runs)])} |")

print("\n| Against this-1 | Gap of medians: median | Greatest | At full speed: median | Greatest | Intervals that cover |")
print("|:--|--:|--:|--:|--:|--:|")
for run in ours[1:] + beside:
    pairs = [(case, cases(ours[0])[key]) for key, case in cases(run).items()]
    known = [(a, b) for a, b in pairs if a["fullSpeed"] and b["fullSpeed"]]
    medians = [abs(math.log(a["median"] / b["median"])) for a, b in pairs]
    at_full_speed = [abs(math.log(a["fullSpeed"] / b["fullSpeed"])) for a, b in known]
    covered = sum(a["fullSpeedLow"] <= b["fullSpeed"] <= a["fullSpeedHigh"] for a, b in known)
    print(f"| {run['name']} | {spread(medians)} | {spread(at_full_speed)} | {covered} of {len(known)} |")
