#!/usr/bin/env python3
"""Times `report` as a whole process, on the reference run and on made-up files of growing size."""
import json
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
REPEATS = 5


def made_up(count, folder):
    """Cases as JMH writes them: 20 a benchmark, over two parameters, with 3 forks of 10 iterations."""
    rng = random.Random(count)
    entries = []
    for case in range(count):
        raw = [[rng.gauss(100 + case % 20, 2) for _ in range(10)] for _ in range(3)]
        entries.append({
            "jmhVersion": "1.37", "benchmark": f"com.example.Suite{case // 200}.method{case // 20}",
            "mode": "avgt", "threads": 1, "forks": 3,
            "params": {"size": str(2 ** (case % 10)), "kind": ["list", "set"][case // 10 % 2]},
            "primaryMetric": {"score": statistics.mean(sum(raw, [])), "scoreError": 1.0,
                              "scoreUnit": "us/op", "rawData": raw},
        })
    file = folder / f"{count}.json"
    file.write_text(json.dumps(entries, indent=4))
    return file


def seconds(*arguments, repeats=REPEATS):
    command = ["java", "-Xmx512m", "-jar", ROOT / "benchmarks.jar", "report", *arguments]
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


with tempfile.TemporaryDirectory() as name:
    scratch = Path(name)
    inputs = {"The reference run, 40 cases": ROOT / "results/reference/rsa"}
    inputs.update({f"{count:,} cases": made_up(count, scratch) for count in (40, 1000, 2500, 5000, 10000)})
    print("| Input | Text (s) | With `--out`: every format and the charts (s) |")
    print("|:--|--:|--:|")
    for label, path in inputs.items():
        print(f"| {label} | {seconds(path):.2f} | {seconds(path, '--out', scratch / 'out', repeats=1):.1f} |", flush=True)
