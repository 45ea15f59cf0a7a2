"""The standard run, in alternation with plain JMH. Its three trials share the runs."""
import itertools
import math
import statistics
import subprocess
import sys
import time

from trials.sitting import table

ROUNDS, CASES = 3, 32
NEIGHBOUR = "while True: pow(3, 2**2048 - 1, 2**2048 + 981)"


def standard(sitting, name, neighbours=0):
    """With the time at which each kind of message first came."""
    def measure():
        busy = [subprocess.Popen([sys.executable, "-c", NEIGHBOUR]) for _ in range(neighbours)]
        found, start = {}, time.monotonic()
        try:
            with subprocess.Popen(["java", "-jar", sitting.jar, "run", "--out", sitting.folder / name], text=True,
                                  stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
                for line in process.stderr:
                    found.setdefault(line.split(" ")[0], (time.monotonic() - start, line.strip()))
        finally:
            for each in busy:
                each.kill()
        if process.returncode:
            sys.exit(f"The run {name} exited with {process.returncode}.")
        return {"lines": found, "taken": time.monotonic() - start}
    return sitting.kept(name, measure) | {"name": name}


def runs(sitting):
    """Our folders and plain JMH's. JMH gets our whole time, though it leaves out key generation."""
    ours, plain = [], []
    for number in range(1, ROUNDS + 1):
        ours.append(standard(sitting, f"run-{number}"))
        start_and_warm_up = 2.6
        millis = max(100, round(1000 * (ours[-1]["taken"] / CASES - start_and_warm_up) / 4))
        name = f"plain-{number}"
        plain.append({"name": name, "taken": sitting.plain_jmh(
            name, "Oaep|Pss", "-f", 1, "-wi", 2, "-w", "1s", "-i", 4, "-r", f"{millis}ms")["seconds"]})
    return ours, plain


def cases(sitting, run, baseline="bits=1024", mode="sample"):
    report = sitting.kept(f"report-{run['name']}-{baseline}", lambda: sitting.tool("report", sitting.folder / run["name"], "--baseline", baseline))
    return {(case["benchmark"], case["params"]["provider"], case["params"]["bits"]): case for case in report["cases"] if case["mode"] == mode}


def size_ratios(sitting, runs_of_one_kind, mode="sample"):
    """For each size but 2048 bits, its case in each run."""
    each_run = [cases(sitting, run, "bits=2048", mode) for run in runs_of_one_kind]
    return [[run[key] for run in each_run] for key in sorted(each_run[0]) if key[2] != "2048"]


def seconds_in(sentence):
    minutes, _, seconds = sentence.partition("about ")[2].rpartition("min")
    return 60 * int(minutes or 0) + int(seconds.split()[0])


def running_time(sitting):
    """The standard run, three times. With the next two trials it takes 20 minutes."""
    return table(("Run", "Seconds expected", "Taken", "To the first answer"), [
        (number, seconds_in(run["lines"]["Measuring"][1]), f"{run['taken']:.0f}", f"{run['lines']['Provisional'][0]:.0f}")
        for number, run in enumerate(runs(sitting)[0], 1)])


def repeatability(sitting):
    """How well its ratios repeat, beside plain JMH."""
    ours, plain = runs(sitting)

    def logs(own):
        return [[math.log(case["ratio"]) for case in same] for same in size_ratios(sitting, own)]

    def half_width(own, mode):
        return statistics.median(math.log(case["ratioHigh"] / case["ratioLow"]) / 2 for same in size_ratios(sitting, own, mode) for case in same)

    rows = []
    for name, own in (("RSA Bench", ours), ("Plain JMH", plain)):
        error = math.sqrt(statistics.mean(map(statistics.variance, logs(own))))
        gaps = [abs(statistics.mean(a) - statistics.mean(b)) for a, b in zip(logs(own), logs(ours))]
        rows.append((name, f"{statistics.mean(run['taken'] for run in own):.0f}", f"{error:.1%}",
                     "" if own is ours else f"{statistics.median(gaps):.1%}; {max(gaps):.1%}",
                     "" if own is plain else f"{half_width(own, 'sample'):.1%}; {half_width(own, 'ss'):.1%}"))
    return table(("Ratios from", "Seconds a run", "SD from run to run", "Gap to ours: median; greatest",
                  "Half-width: calls; key generation"), rows)


def full_speed(sitting):
    """How well its times repeat, also beside a busy process, and what `compare` makes of two such runs."""
    calm = runs(sitting)[0]
    busy = standard(sitting, "run-busy", neighbours=1)

    def gaps(pairs, field):
        found = [abs(math.log(a[field] / b[field])) for a, b in pairs]
        return f"{statistics.median(found):.1%}; {max(found):.1%}" if found else "none given"

    rows = []
    for name, two_runs in (("Two calm runs", list(itertools.combinations(calm, 2))), ("A calm and a busy run", [(run, busy) for run in calm])):
        pairs = [(case, cases(sitting, other)[key]) for one, other in two_runs for key, case in cases(sitting, one).items()]
        known = [(a, b) for a, b in pairs if a["fullSpeed"] and b["fullSpeed"]]
        covered = sum(a["fullSpeedLow"] <= b["fullSpeed"] <= a["fullSpeedHigh"] for a, b in known)
        verdicts = [case["verdict"] for one, other in two_runs for case in sitting.compared(
            f"{one['name']}-and-{other['name']}", sitting.folder / one["name"], sitting.folder / other["name"])["cases"]]
        rows.append((name, gaps(pairs, "median"), gaps(known, "fullSpeed"), f"{covered} of {len(known)}",
                     f"{verdicts.count('slower') + verdicts.count('faster')} of {len(verdicts)}", verdicts.count("inconclusive")))
    return table(("Three pairs of", "Medians: median gap; greatest", "At full speed", "Within the other's interval",
                  "`slower` or `faster`", "`inconclusive`"), rows)
