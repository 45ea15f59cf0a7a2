#!/usr/bin/env python3
"""Tries `history`. Usage: history-trial.py [otava|real|speed|provider]..., after `mvn package`; run nothing else meanwhile.

`otava` sets it beside Apache Otava on seeded series, and needs `pip install apache-otava`. `real` does so on Prometheus'
nights in ../shared. `speed` times it on copies of the reference run. `provider` makes twelve real runs, with Bouncy Castle changed midway, in 7 minutes.
"""
import csv
import json
import math
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SUITES, RUNS, CASES, STEPPING = 30, 90, 40, 10
NOISE, STEP, BAD_NIGHTS, NEAR = 0.03, 1.08, 0.03, 2


def tool(*arguments):
    return subprocess.run(["java", "-Xmx512m", "-jar", ROOT / "benchmarks.jar", *map(str, arguments)],
                          check=True, capture_output=True, text=True).stdout


def history(folder):
    return json.loads(tool("history", folder, "--format", "json"))


def suite(seed):
    """Some nights are bad for every case, and as many for one case alone. Steps are 10 runs or more from the ends."""
    draw = random.Random(seed)

    def bad():
        return draw.uniform(1.15, 1.6) if draw.random() < BAD_NIGHTS / 2 else 1
    nights = [bad() for _ in range(RUNS)]
    steps = {case: draw.randint(10, RUNS - 10) for case in range(STEPPING)}
    return steps, [[math.exp(draw.gauss(0, NOISE)) * nights[run] * bad() * (STEP if run >= steps.get(case, RUNS) else 1)
                    for run in range(RUNS)] for case in range(CASES)]


def ours(series):
    with tempfile.TemporaryDirectory() as folder:
        for run in range(len(series[0])):
            Path(folder, f"{run}.json").write_text(json.dumps([
                {"benchmark": f"a.B.{case}", "mode": "avgt", "primaryMetric": {"score": times[run], "scoreUnit": "ms/op"}}
                for case, times in enumerate(series)]))
        found = history(folder)
    # A drift counts against us, as a change in the wrong place.
    return ([(int(each["benchmark"][4:]), int(each["at"])) for each in found["changes"]]
            + [(int(each["benchmark"][4:]), -RUNS) for each in found["drifts"]])


def theirs(series):
    from otava.series import Metric, Series
    data = {str(case): times for case, times in enumerate(series)}
    found = Series("trial", None, list(range(len(series[0]))), {name: Metric(-1) for name in data}, data, {}).analyze()
    return [(int(name), point.index) for name, points in found.change_points.items() for point in points]


def otava():
    print("| Tool | Steps found within two runs | Found further off | False changes | Suites with one |\n|:--|--:|--:|--:|--:|")
    for name, find in (("`history`", ours), ("Otava", theirs)):
        near = far = false = suites = 0
        for steps, series in map(suite, range(SUITES)):
            found = find(series)
            errors = [min((abs(run - at) for case, run in found if case == stepped), default=RUNS)
                      for stepped, at in steps.items()]
            matched = sum(error <= 5 * NEAR for error in errors)
            near += sum(error <= NEAR for error in errors)
            far += sum(NEAR < error <= 5 * NEAR for error in errors)
            false += len(found) - matched
            suites += len(found) > matched
        print(f"| {name} | {near} of {SUITES * STEPPING} | {far} | {false} | {suites} of {SUITES} |", flush=True)


def real():
    """The cases that every night has. The step at night 11 is a known commit; the three later nights are luck with the hardware."""
    nights = {}
    with open(ROOT.parent / "shared/data/series/prometheus-client-java.csv") as file:
        for row in csv.DictReader(file):
            nights.setdefault(row["run"], {})[row["benchmark"]] = 1 / float(row["score"])
    cases = sorted(set.intersection(*map(set, nights.values())))
    series = [[nights[night][case] for night in sorted(nights)] for case in cases]
    print("| Tool | Changes | Cases at 0c9d5bf | On the three lucky nights | Calm series with a change | 8% steps found |")
    print("|:--|--:|--:|--:|--:|--:|")
    for name, find in (("`history`", ours), ("Otava", theirs)):
        draw, alarms, steps = random.Random(1), 0, 0
        for case in range(len(cases)):
            order = draw.sample(range(15, 75), 60)
            calm = [[times[night] for night in order] for times in series]
            alarms += bool(find(calm))
            calm[case][30:] = [STEP * time for time in calm[case][30:]]
            steps += any(found == case and abs(run - 30) <= 5 * NEAR for found, run in find(calm))
        runs = [run for _, run in find(series)]
        print(f"| {name} | {len(runs)} | {sum(abs(run - 11) <= NEAR for run in runs)} | {sum(run in (113, 122, 133) for run in runs)} "
              f"| {alarms} of {len(cases)} | {steps} of {len(cases)} |", flush=True)


def speed():
    reference = ROOT / "results/reference/rsa"
    record = json.loads((reference / "run.json").read_text())
    print("| Runs | Seconds, with `--out` |\n|--:|--:|")
    for count in (90, 365):
        with tempfile.TemporaryDirectory() as folder:
            for day in range(count):
                run = Path(folder, "runs", str(day))
                run.mkdir(parents=True)
                os.symlink(reference / "jmh.json", run / "jmh.json")
                date = datetime(2026, 1, 1) + timedelta(days=day)
                (run / "run.json").write_text(json.dumps({**record, "date": date.isoformat() + "Z"}))
            start = time.perf_counter()
            tool("history", Path(folder, "runs"), "--out", Path(folder, "page"))
            print(f"| {count} | {time.perf_counter() - start:.1f} |", flush=True)


def provider():
    with tempfile.TemporaryDirectory() as folder:
        for number, artifact in enumerate(["bcprov-jdk15on:1.70"] * 6 + ["bcprov-jdk18on:1.71"] * 6):
            jar = Path(folder, artifact.replace(":", "-") + ".jar")
            if not jar.exists():
                subprocess.run(["mvn", "-q", "dependency:copy", f"-Dartifact=org.bouncycastle:{artifact}",
                                f"-DoutputDirectory={folder}"], check=True, stdout=subprocess.DEVNULL)
            tool("run", "cold", "rsa", "--only", "import|Pss", "--bits", 2048, "--profile", "quick", "--provider-jar", jar,
                 "--provider", "org.bouncycastle.jce.provider.BouncyCastleProvider,SunRsaSign",
                 "--out", Path(folder, "runs", f"run-{number + 1}"))
        print(tool("history", Path(folder, "runs"), "--format", "md"))


PARTS = {part.__name__: part for part in (otava, real, speed, provider)}
for chosen in sys.argv[1:] or PARTS:
    PARTS[chosen]()
    print()
