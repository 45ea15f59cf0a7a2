#!/usr/bin/env python3
"""Tries the gate on known slowdowns, beside plain JMH given the same wall time.

Usage: gate-trial.py DIR, after `mvn package`. It takes about an hour on 2 cores; run nothing else
meanwhile. Each result is kept in DIR, so a second call goes on where the first stopped.
"""
import json
import math
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = Path(sys.argv[1])
TOOL, TRIAL = FOLDER / "benchmarks.jar", FOLDER / "trial.jar"
REPEATS, THRESHOLD, SLOWDOWN = 20, 1.05, 1.10
FORKS, JVM_START, WARM_UP = 3, 0.4, 2


def build_jars():
    FOLDER.mkdir(parents=True, exist_ok=True)
    if not TRIAL.exists():
        for jar in (TOOL, TRIAL):
            shutil.copy(ROOT / "benchmarks.jar", jar)
        classes = ROOT / "target/test-classes"
        subprocess.run(["jar", "uf", TRIAL, "-C", classes, "rsabench/trial", "-C", classes, "META-INF/BenchmarkList"],
                       check=True)


def kept(name, measure):
    file = FOLDER / f"{name}.json"
    if not file.exists():
        start = time.perf_counter()
        with tempfile.TemporaryDirectory() as scratch:
            result = measure(Path(scratch))
        file.write_text(json.dumps({**result, "seconds": time.perf_counter() - start}))
    return json.loads(file.read_text())


def ours(flag, number):
    def measure(scratch):
        command = ["java", "-jar", TOOL, "compare", TRIAL, TRIAL, "--only", "Adjustable",
                   f"--candidate-jvm-arg=-D{flag}", "--budget", "60s", "--out", scratch, "--format", "json"]
        return json.loads(subprocess.run(command, capture_output=True).stdout)["cases"][0]
    return kept(f"ours-{flag}-{number}", measure)


def plain(cost, name, seconds):
    """One side under JMH's own main, in its half of the wall time."""
    def measure(scratch):
        iteration = round(1000 * (seconds / 2 / FORKS - JVM_START - WARM_UP) / 5)
        subprocess.run(["java", "-jar", TRIAL, "Adjustable", "-f", str(FORKS), "-wi", str(WARM_UP), "-w", "1s",
                        "-i", "5", "-r", f"{iteration}ms", "-jvmArgsAppend", f"-Dcost={cost}",
                        "-rf", "json", "-rff", scratch / "jmh.json"], check=True, capture_output=True)
        metric = json.loads((scratch / "jmh.json").read_text())[0]["primaryMetric"]
        return {"score": metric["score"], "median": metric["scorePercentiles"]["50.0"]}
    return kept(f"plain-{name}", measure)


def trial(number):
    """The identical and the slower comparison, by each method."""
    gate = ours("cost=1", number), ours(f"cost={SLOWDOWN}", number)
    seconds = statistics.mean(result["seconds"] for result in gate)
    # The baseline runs in the middle, so that each candidate is next to it.
    same, base, slow = (plain(cost, f"{name}-{number}", seconds)
                        for cost, name in ((1, "same"), (1, "base"), (SLOWDOWN, "slow")))

    def judged(candidate, statistic):
        ratio = candidate[statistic] / base[statistic]
        return {"ratio": ratio, "verdict": "slower" if ratio > THRESHOLD else "same",
                "seconds": candidate["seconds"] + base["seconds"]}
    return {"compare": gate, **{f"JMH's {name}": (judged(same, name), judged(slow, name))
                                for name in ("score", "median")}}


def count(results, verdict):
    return sum(result["verdict"] == verdict for result in results)


def print_methods(trials):
    print(f"| Of {REPEATS} | False alarms | Identical: `same` | 10% slower: caught | Error of the ratio | Median time | Longest |")
    print("|:--|--:|--:|--:|--:|--:|--:|")
    for method in trials[0]:
        same, slow = zip(*(each[method] for each in trials))
        errors = [math.log(r["ratio"]) for r in same] + [math.log(r["ratio"] / SLOWDOWN) for r in slow]
        seconds = [result["seconds"] for result in same + slow]
        print(f"| {method} | {count(same, 'slower')} | {count(same, 'same')} | {count(slow, 'slower')} "
              f"| {math.sqrt(statistics.mean(e * e for e in errors)):.2%} "
              f"| {statistics.median(seconds):.0f} s | {max(seconds):.0f} s |", flush=True)


def catches_nine_in_ten(label, flag):
    results = []
    while len(results) < 10 and len(results) - count(results, "slower") < 2:
        results.append(ours(flag, len(results)))
    print(f"| {label} | {count(results, 'slower')} of {len(results)} |", flush=True)
    return count(results, "slower") >= 9


build_jars()
print_methods([trial(number) for number in range(REPEATS)])
print("\n| Slowdown | Caught within 60 s |\n|:--|--:|")
any(catches_nine_in_ten(f"{percent}%", f"cost={1 + percent / 100:.2f}") for percent in range(7, 10))
catches_nine_in_ten("One call in ten takes 3 times as long", "spike=3")
