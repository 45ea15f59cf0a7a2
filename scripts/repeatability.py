#!/usr/bin/env python3
"""Prints how well the runs of repeatability.sh agree. Usage: repeatability.py JAR DIR"""
import json
import statistics
import subprocess
import sys
from pathlib import Path

jar, folder = sys.argv[1], Path(sys.argv[2])
runs = [folder / f"run{number}" for number in (1, 2, 3)]


def cases(source, *options):
    command = ["java", "-jar", jar, "report", str(source), "--format", "json", "--only", "Oaep|Pss", *options]
    report = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return {
        (case["benchmark"].split(".")[-1], case["params"]["provider"], case["params"]["bits"]): case
        for case in report["cases"]
    }


def furthest(values):
    """The largest distance from the mean, as a share of it."""
    return max(abs(value / statistics.mean(values) - 1) for value in values)


def ratio_rows(name, baseline, over, under):
    reports = [cases(run, "--baseline", baseline) for run in runs]
    for key in filter(over, reports[0]):
        reported = [report[key]["ratio"] for report in reports]
        quotients = [report[key]["median"] / report[under(key)]["median"] for report in reports]
        yield f"{name}, {' '.join(key)}", reported, quotients


rows = [
    *ratio_rows("4096/2048", "bits=2048", lambda key: key[2] == "4096", lambda key: (key[0], key[1], "2048")),
    *ratio_rows("BC/SunRsaSign", "provider=SunRsaSign", lambda key: key[1] == "BC",
                lambda key: (key[0], "SunRsaSign", key[2])),
]
print("| Ratio | Run 1 | Run 2 | Run 3 | Furthest from the mean | The same for the quotient of medians |")
print("|:--|--:|--:|--:|--:|--:|")
for name, reported, quotients in rows:
    figures = " | ".join(f"{value:.3f}" for value in reported)
    print(f"| {name} | {figures} | {furthest(reported):.1%} | {furthest(quotients):.1%} |")

ours, plain = [cases(run) for run in runs], cases(folder / "plain.json")
over_plain = [statistics.median(run[key]["median"] for run in ours) / plain[key]["median"] for key in plain]
between_runs = [max(run[key]["median"] for run in ours) / min(run[key]["median"] for run in ours) for key in plain]
print()
print("| Over the 32 cases | Least | Median | Greatest |")
print("|:--|--:|--:|--:|")
for name, values in (("Our median over plain JMH's", over_plain), ("Our slowest run over our fastest", between_runs)):
    print(f"| {name} | {min(values):.3f} | {statistics.median(values):.3f} | {max(values):.3f} |")
print()
print("Measuring time in seconds:", *(json.loads((run / "run.json").read_text())["seconds"] for run in runs))
