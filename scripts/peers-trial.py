#!/usr/bin/env python3
"""Sets standard runs beside plain JMH and each other, known keys beside random ones, and native
signing beside `openssl speed` and a bare loop.

Usage: peers-trial.py DIR [RUNS [PART...]]. The parts are openssl, keys, flag and jmh, by default all.
In jmh, each of the RUNS (default 4) takes about 13 minutes on 2 cores, and the tables need three.
Run nothing else meanwhile. What DIR already holds is kept, so it can go on after a stop.
If OLD_JAR names the jar of an earlier release, its standard run is timed too.
Needs `mvn package`, and Linux for the memory figure.
"""
import itertools
import json
import math
import os
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from operator import truediv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
JAR = os.environ.get("JAR", ROOT / "benchmarks.jar")
JAVA = ["java", "-jar", JAR]
TRIAL = ["java", "-cp", f"{JAR}:{ROOT}/target/test-classes"]
BARE_LOOP = [*TRIAL, "rsabench.measure.run.BareLoop"]
FOLDER = Path(sys.argv[1])
RUNS = range(1, 1 + int(sys.argv[2] if len(sys.argv) > 2 else 4))
FORKS, CASES, ITERATIONS = 3, 32, 4
OPENSSL_ROUNDS, NATIVE, SIZES = range(5), ("ACCP", "Conscrypt"), ("2048", "4096")


def resident_bytes(pid):
    """Of a process and its descendants. Pages that they share count once for each."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = [child for task in Path(f"/proc/{pid}/task").iterdir()
                    for child in (task / "children").read_text().split()]
    except OSError:
        return 0
    return pages * os.sysconf("SC_PAGE_SIZE") + sum(map(resident_bytes, children))


def timed(name, *command):
    """Runs a command unless it has run, and returns its wall time and peak memory."""
    record = FOLDER / f"{name}.cost"
    if not record.exists():
        start, peak = time.monotonic(), 0
        with open(FOLDER / f"{name}.txt", "w") as out, open(FOLDER / f"{name}.log", "w") as log:
            process = subprocess.Popen([str(part) for part in command], stdout=out, stderr=log)
            while process.poll() is None:
                peak = max(peak, resident_bytes(process.pid))
                time.sleep(1)
        if process.returncode:
            sys.exit(f"{name} failed: see {log.name}")
        record.write_text(json.dumps([time.monotonic() - start, peak]))
    return json.loads(record.read_text())


def report(source, *options):
    command = [*JAVA, "report", str(FOLDER / source), "--format", "json", *options]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["cases"]


def cases(source, *options):
    return {(case["benchmark"].split(".")[-1], case["params"]["provider"], case["params"]["bits"]): case
            for case in report(source, *options)}


def ratios(source):
    """Each size over 2048 bits and BC over SunRsaSign, with the case that it refers to."""
    by_size, by_provider = (cases(source, "--baseline", base) for base in ("bits=2048", "provider=SunRsaSign"))
    found = {}
    for operation, provider, bits in (key for key in by_size if key[0] != "keygen"):
        key = operation, provider, bits
        if bits != "2048":
            found["size", key] = by_size[key], by_size[operation, provider, "2048"]
        if provider == "BC":
            found["provider", key] = by_provider[key], by_provider[operation, "SunRsaSign", bits]
    return found


def table(headings, rows):
    print("", "| " + " | ".join(headings) + " |", "|:--" + "|--:" * (len(headings) - 1) + "|", sep="\n")
    for row in rows:
        print("| " + " | ".join(row) + " |")


def agreement(name, runs, figure):
    series = [[figure(*run[key]) for run in runs] for key in runs[0]]
    spreads = [max(values[:3]) / min(values[:3]) - 1 for values in series]
    error = math.sqrt(statistics.mean(statistics.variance(map(math.log, values)) for values in series))
    return name, f"{error:.2%}", f"{statistics.median(spreads):.2%}", f"{max(spreads):.1%}"


def coverage(name, series):
    """Each series holds a value and its two bounds from each run."""
    def hits(stretch):
        return [low <= value * (statistics.geometric_mean(each[0] for each in runs) / value) ** stretch <= high
                for runs in series for value, low, high in runs]

    # A run pulls the overall value towards itself, which shrinks its distance by this factor.
    plain, corrected = hits(1), hits(math.sqrt(len(RUNS) / (len(RUNS) - 1)))
    width = statistics.median(high / value - 1 for runs in series for value, _, high in runs)
    return (name, str(len(plain)), *(f"{statistics.mean(each):.1%}" for each in (plain, corrected)), f"{width:.1%}")


def tails(ours, plain):
    """Relative to the median, so that the machine's drift between runs cancels."""
    figures = (lambda case: case["mean"], lambda case: case["sd"], lambda case: case["percentiles"]["99.0"])

    def over_median(runs, operations):
        return [statistics.geometric_mean(figure(case) / case["median"] for run in runs
                                          for key, case in run.items() if key[0] in operations) for figure in figures]

    rows = []
    for kind, operations in (("Private", ("sign", "decrypt")), ("Public", ("verify", "encrypt"))):
        own, theirs = over_median(ours, operations), over_median(plain, operations)
        for name, values in (("ours", own), ("plain JMH", theirs), ("ours over JMH's", map(truediv, own, theirs))):
            rows.append((f"{kind} key, {name}", *(f"{value:.3f}" for value in values)))
    table(("Calls", "Mean over median", "SD over median", "p99 over median"), rows)


def key_ratios():
    widths = [case["ratioHigh"] / case["ratio"] - 1 for run in RUNS for base in ("bits=1024", "provider=SunRsaSign")
              for case in report(f"run{run}", "--only", "keygen", "--baseline", base) if case["ratioHigh"]]
    print(f"\nRatios of key generation: median half-width {statistics.median(widths):.1%}, at most {max(widths):.1%}")


def stored_comparisons():
    """Of every two runs in the folder. One that you add, such as run-busy, is included."""
    rows = []
    for first, second in itertools.combinations(sorted(each.parent for each in FOLDER.glob("run*/run.json")), 2):
        result = subprocess.run([*JAVA, "compare", first, second, "--format", "json"], capture_output=True)
        changes = json.loads(result.stdout)["cases"]
        calls = [change for change in changes if change["mode"] == "sample"]
        distances = (max(abs(math.log(change[field])) for change in calls) for field in ("rawRatio", "ratio"))
        rows.append((f"{first.name}, {second.name}",
                     str(sum(change["verdict"] in ("slower", "faster") for change in changes)),
                     str(sum(change["verdict"] == "same" for change in calls)),
                     *(f"{math.expm1(distance):.1%}" for distance in distances)))
    table(("Runs", "`slower` or `faster`, of 40", "`same`, of 32", "Greatest change, unadjusted", "Adjusted"), rows)


def plain_jmh(name, forks, millis, benchmarks):
    return timed(name, *JAVA, "-f", forks, "-wi", 2, "-w", "1s", "-i", ITERATIONS, "-r", f"{millis}ms",
                 "-rf", "json", "-rff", FOLDER / f"{name}.json", benchmarks)


def beside_plain_jmh():
    start_and_warm_up = plain_jmh("start", 1, 1, "Pss")[0] / (CASES / 2)
    costs = []
    for run in RUNS:
        ours = timed(f"run{run}", *JAVA, "run", "--out", FOLDER / f"run{run}")
        # Plain JMH gets our whole wall time, though it leaves out key generation.
        millis = round(1000 * (ours[0] / (FORKS * CASES) - start_and_warm_up) / ITERATIONS)
        plain = plain_jmh(f"plain{run}", FORKS, millis, "Oaep|Pss")
        costs.append((str(run), f"{ours[0]:.0f}", f"{ours[1] / 1e9:.2f}", f"{plain[0]:.0f}"))
    if "OLD_JAR" in os.environ:
        old = timed("old", "java", "-jar", os.environ["OLD_JAR"], "run", "--out", FOLDER / "old")
        costs.append(("OLD_JAR", f"{old[0]:.0f}", f"{old[1] / 1e9:.2f}", ""))
    table(("Run", "Ours (s)", "Peak resident (GB)", "Plain JMH (s)"), costs)
    if len(RUNS) < 3:
        return

    ours, plain = [ratios(f"run{run}") for run in RUNS], [ratios(f"plain{run}.json") for run in RUNS]
    table((f"{len(ours[0])} ratios", "Error", "Median spread, first three runs", "Greatest"), [
        agreement("Ours, as reported", ours, lambda case, base: case["ratio"]),
        agreement("Ours, as the quotient of two medians", ours, lambda case, base: case["median"] / base["median"]),
        agreement("Plain JMH's score", plain, lambda case, base: case["score"] / base["score"]),
        agreement("Plain JMH's median", plain, lambda case, base: case["median"] / base["median"])])

    times = [cases(f"run{run}") for run in RUNS]

    def values(statistic):
        return [[(run[key][statistic], run[key]["low"], run[key]["high"]) for run in times]
                for key, case in times[0].items() if case["statistic"] == statistic]

    table(("95% intervals of", "Number", "Cover the overall value", "Corrected", "Median half-width"), [
        coverage("Ratios", [[tuple(run[key][0][field] for field in ("ratio", "ratioLow", "ratioHigh"))
                             for run in ours] for key in ours[0]]),
        coverage("Median times", values("median")),
        coverage("Mean times of key generation", values("mean"))])
    drift = [max(each[0] for each in runs) / min(each[0] for each in runs) - 1 for runs in values("median")]
    print(f"\nMedian times, slowest run over fastest: {statistics.median(drift):.1%}, at most {max(drift):.1%}")
    tails(times, [cases(f"plain{run}.json") for run in RUNS])
    key_ratios()
    stored_comparisons()


def beside_slower_jvm():
    """The flag slows the yardstick too, and must not be adjusted away."""
    for name, flags in (("usual", []), ("c1", ["-XX:TieredStopAtLevel=1"])):
        timed(name, "java", *flags, "-jar", JAR, "run", "--only", "Pss", "--bits", "2048", "--out", FOLDER / name)
    subprocess.run([*JAVA, "compare", FOLDER / "usual", FOLDER / "c1"])


def beside_random_keys():
    timed("keys", *TRIAL, "rsabench.measure.run.KnownKeysTrial", "1024,2048", 500)
    print("", (FOLDER / "keys.txt").read_text(), sep="\n", end="")


def beside_openssl():
    means, fastest = defaultdict(list), defaultdict(list)
    for turn in OPENSSL_ROUNDS:
        timed(f"native{turn}", *JAVA, "run", "signatures", "--only", "Signatures.sign", "--profile", "quick",
              "--provider", ",".join(NATIVE), "--param", "padding=PKCS1", "--out", FOLDER / f"native{turn}",
              "--param", "algorithm=" + ",".join(f"RSA-{bits}" for bits in SIZES))
        timed(f"openssl{turn}", "openssl", "speed", "-elapsed", "-seconds", 1, *(f"rsa{bits}" for bits in SIZES))
        for provider, bits in itertools.product(NATIVE, SIZES):
            name = f"bare{turn}-{provider}-{bits}"
            timed(name, *BARE_LOOP, provider, bits)
            for seen, millis in zip((means, fastest), (FOLDER / f"{name}.txt").read_text().split()):
                seen[f"{provider}, bare loop", bits].append(float(millis))
        for case in report(f"native{turn}"):
            key = f"{case['params']['provider']}, ours", case["params"]["algorithm"].removeprefix("RSA-")
            means[key].append(case["mean"] / 1000)
            fastest[key].append(case["min"] / 1000)
        for case in report(f"openssl{turn}.txt", "--only", "rsa.sign"):
            means["openssl speed", case["params"]["bits"]].append(1000 / case["mean"])

    def cells(name, bits):
        seen = means[name, bits]
        return (f"{statistics.median(seen):#.3g} ({min(seen):#.3g} to {max(seen):#.3g})",
                f"{min(fastest[name, bits]):#.3g}" if (name, bits) in fastest else "")

    table(("Time to sign (ms)", *(text for bits in SIZES for text in (f"{bits} bits: mean (range)", "Fastest call"))),
          [(name, *(cell for bits in SIZES for cell in cells(name, bits)))
           for name in sorted({name for name, _ in means})])


FOLDER.mkdir(exist_ok=True)
PARTS = {"openssl": beside_openssl, "keys": beside_random_keys, "flag": beside_slower_jvm, "jmh": beside_plain_jmh}
for part in sys.argv[3:] or PARTS:
    PARTS[part]()
