"""`history` beside Apache Otava, which `pip install apache-otava` provides."""
import csv
import json
import math
import random
import tempfile
from pathlib import Path

from trials.sitting import ROOT, table

SUITES, RUNS, CASES, STEPPING = 30, 90, 40, 10
NOISE, STEP, BAD_NIGHTS, NEAR = 0.03, 1.08, 0.03, 2


def ours(sitting, series):
    with tempfile.TemporaryDirectory() as folder:
        for run in range(len(series[0])):
            Path(folder, f"{run}.json").write_text(json.dumps([
                {"benchmark": f"a.B.{case}", "mode": "avgt", "primaryMetric": {"score": times[run], "scoreUnit": "ms/op"}}
                for case, times in enumerate(series)]))
        found = sitting.tool("history", folder)
    # A drift counts against us, as a change in the wrong place.
    return ([(int(each["benchmark"][4:]), int(each["at"])) for each in found["changes"]]
            + [(int(each["benchmark"][4:]), -RUNS) for each in found["drifts"]])


def otava(series):
    from otava.series import Metric, Series
    data = {str(case): times for case, times in enumerate(series)}
    found = Series("trial", None, list(range(len(series[0]))), {name: Metric(-1) for name in data}, data, {}).analyze()
    return [(int(name), int(point.index)) for name, points in found.change_points.items() for point in points]


def changes(sitting, name, series):
    """Each tool's, as pairs of a case and a run."""
    found = sitting.kept(name, lambda: {"`history`": ours(sitting, series), "Otava": otava(series)})
    return {tool: found[tool] for tool in ("`history`", "Otava")}


def suite(seed):
    """Some nights are bad for every case, and as many for one case alone. Steps are 10 runs or more from the ends."""
    draw = random.Random(seed)

    def bad():
        return draw.uniform(1.15, 1.6) if draw.random() < BAD_NIGHTS / 2 else 1
    nights = [bad() for _ in range(RUNS)]
    steps = {case: draw.randint(10, RUNS - 10) for case in range(STEPPING)}
    return steps, [[math.exp(draw.gauss(0, NOISE)) * nights[run] * bad() * (STEP if run >= steps.get(case, RUNS) else 1)
                    for run in range(RUNS)] for case in range(CASES)]


def made_up_series(sitting):
    """`history` beside Otava on seeded series, in 2 minutes."""
    totals = {}
    for seed in range(SUITES):
        steps, series = suite(seed)
        for tool, found in changes(sitting, f"series-{seed}", series).items():
            errors = [min((abs(run - at) for case, run in found if case == stepped), default=RUNS) for stepped, at in steps.items()]
            near, matched = (sum(error <= most for error in errors) for most in (NEAR, 5 * NEAR))
            totals.setdefault(tool, []).append((near, matched - near, len(found) - matched, len(found) > matched))
    return table(("Tool", f"Steps found, of {SUITES * STEPPING}", "Placed further off", "False changes", f"Suites with one, of {SUITES}"),
                 [(tool, *map(sum, zip(*own))) for tool, own in totals.items()])


def real_series(sitting):
    """The same on Prometheus' nights, which it reads from ../shared, in 2 minutes."""
    nights = {}
    with open(ROOT.parent / "shared/data/series/prometheus-client-java.csv") as file:
        for row in csv.DictReader(file):
            nights.setdefault(row["run"], {})[row["benchmark"]] = 1 / float(row["score"])
    cases = sorted(set.intersection(*map(set, nights.values())))
    series = [[nights[night][case] for night in sorted(nights)] for case in cases]
    draw, calm, stepped, known_step = random.Random(1), [], [], 11
    for case in range(len(cases)):
        order = draw.sample(range(15, 75), 60)
        shuffled = [[times[night] for night in order] for times in series]
        calm.append(changes(sitting, f"calm-{case}", shuffled))
        shuffled[case][30:] = [STEP * time for time in shuffled[case][30:]]
        stepped.append(changes(sitting, f"stepped-{case}", shuffled))
    return table(("Tool", "Changes", "Cases at the known step", f"Calm series with a change, of {len(cases)}", "8% steps found"), [
        (tool, len(found), sum(abs(run - known_step) <= NEAR for _, run in found), sum(bool(each[tool]) for each in calm),
         sum(any(at == case and abs(run - 30) <= 5 * NEAR for at, run in each[tool]) for case, each in enumerate(stepped)))
        for tool, found in changes(sitting, "nights", series).items()])
