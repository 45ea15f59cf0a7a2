#!/usr/bin/env python3
"""Tries the gate on known slowdowns, on benchmarks that turns get wrong, and on JMH's own samples.

Usage: gate-trial.py DIR [PART...], after `mvn package`; run nothing else meanwhile. On 2 cores the parts take:
`kinds` 5 minutes, `floor` 25, and `samples` and `peers`, beside plain JMH, an hour each. Each result is kept in DIR,
so a second call goes on where the first stopped.
"""
import json
import math
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = Path(sys.argv[1])
TOOL, TRIAL = FOLDER / "benchmarks.jar", FOLDER / "trial.jar"
REPEATS, THRESHOLD, SLOWDOWN = 20, 1.05, 1.10
FORKS, JVM_START, WARM_UP = 3, 0.4, 2
SAMPLES = ("org.openjdk.jmh:jmh-samples:1.37", "org.openjdk.jmh:jmh-core:1.37",
           "net.sf.jopt-simple:jopt-simple:5.0.4", "org.apache.commons:commons-math3:3.6.1")

# This sample blocks until it is interrupted, and sets its timeout in its own main. JMH's default is 10 minutes.
BLOCKING = {"JMHSample_30": ("--timeout", "4s")}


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


def compare(name, jar, *options):
    def measure(scratch):
        done = subprocess.run(["java", "-jar", TOOL, "compare", jar, jar, *options, "--measure-all", "--no-explain", "--out", scratch,
                               "--format", "json"], capture_output=True, text=True)
        if not done.stdout:
            sys.exit(f"{name}: {done.stderr}")
        return {"cases": json.loads(done.stdout)["cases"]}
    return kept(name, measure)


def ours(flag, number, threshold=5):
    result = compare(f"ours-{flag}-{threshold}-{number}", TRIAL, "--only", "Adjustable",
                     f"--candidate-jvm-arg=-D{flag}", "--budget", "60s", "--threshold", f"{threshold}%")
    return {**result["cases"][0], "seconds": result["seconds"]}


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


def peers():
    print_methods([trial(number) for number in range(REPEATS)])
    print("\n| Slowdown | Caught within 60 s |\n|:--|--:|")
    catches_nine_in_ten("One call in ten takes 3 times as long", "spike=3")


def floor():
    print("| At `--threshold 1%` | Comparisons | `slower` | `same` | Median time | Longest |\n|:--|--:|--:|--:|--:|--:|")
    for label, cost, repeats in (("3% slower", 1.03, 10), ("Identical", 1, REPEATS)):
        results = [ours(f"cost={cost}", number, threshold=1) for number in range(repeats)]
        seconds = [result["seconds"] for result in results]
        print(f"| {label} | {repeats} | {count(results, 'slower')} | {count(results, 'same')} "
              f"| {statistics.median(seconds):.0f} s | {max(seconds):.0f} s |", flush=True)


def kinds():
    print("| Benchmark | Verdict | Ratio | Schedule | Why |\n|:--|:--|--:|:--|:--|")
    for case in compare("kinds", TRIAL, "--only", "Kinds", "--candidate-jvm-arg=-Dchanged=true")["cases"]:
        print(f"| `{case['benchmark'].split('.')[-1]}` | `{case['verdict']}` | {case['ratio'] or math.nan:.3g} "
              f"| {case['schedule']} | {case['scheduleReason']} |", flush=True)


def samples_jar():
    """The published samples with JMH itself, as a user's build would pack them."""
    jar, parts = FOLDER / "samples.jar", FOLDER / "samples"
    if not jar.exists():
        for artifact in SAMPLES:
            subprocess.run(["mvn", "-q", "dependency:copy", f"-Dartifact={artifact}", f"-DoutputDirectory={parts}"],
                           check=True)
        entries = {}
        for part in map(zipfile.ZipFile, sorted(parts.iterdir())):
            entries.update({name: part.read(name) for name in part.namelist()})
        with zipfile.ZipFile(jar, "w") as merged:
            for name, content in entries.items():
                merged.writestr(name, content)
    return jar


def samples():
    """With short times, since the declared ones add up to days. Each class is one comparison."""
    jar = samples_jar()
    listed = zipfile.ZipFile(jar).read("META-INF/BenchmarkList").decode()
    cases = [case for name in sorted(set(re.findall(r"JMHSample_\d+", listed)))
             for case in compare(name, jar, "--only", name, "--warm-up", "200ms", "--iteration", "50ms",
                                 "--budget", "1s", *BLOCKING.get(name, ()))["cases"]]
    print("| Schedule | Verdict | Rows |\n|:--|:--|--:|")
    for (schedule, verdict), rows in sorted(Counter((str(each["schedule"]), each["verdict"]) for each in cases).items()):
        print(f"| {schedule} | `{verdict}` | {rows} |")
    for case in cases:
        if case["failed"] or case["verdict"] not in ("same", "inconclusive"):
            print(case["benchmark"], case["params"], case["verdict"], case["remark"])


PARTS = {part.__name__: part for part in (kinds, floor, samples, peers)}
build_jars()
for chosen in sys.argv[2:] or PARTS:
    PARTS[chosen]()
    print()
