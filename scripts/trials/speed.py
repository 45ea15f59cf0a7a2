"""How long the commands take that only read results."""
import json
import random
import statistics
from datetime import date, timedelta

from trials.sitting import ROOT, run, table

REFERENCE = ROOT / "results/reference/rsa"


def made_up(count, folder):
    """Cases as JMH writes them: 20 a benchmark, over two parameters, with 3 forks of 10 iterations."""
    draw, entries = random.Random(count), []
    for case in range(count):
        raw = [[draw.gauss(100 + case % 20, 2) for _ in range(10)] for _ in range(3)]
        entries.append({
            "jmhVersion": "1.37", "benchmark": f"com.example.Suite{case // 200}.method{case // 20}", "mode": "avgt", "threads": 1, "forks": 3,
            "params": {"size": str(2 ** (case % 10)), "kind": ["list", "set"][case // 10 % 2]},
            "primaryMetric": {"score": statistics.mean(sum(raw, [])), "scoreError": 1.0, "scoreUnit": "us/op", "rawData": raw}})
    file = folder / f"made-up-{count}.json"
    file.write_text(json.dumps(entries, indent=4))
    return file


def nights(count, folder):
    record = json.loads((REFERENCE / "run.json").read_text())
    for day in range(count):
        night = folder / str(day)
        night.mkdir(parents=True, exist_ok=True)
        (night / "jmh.json").unlink(missing_ok=True)
        (night / "jmh.json").symlink_to(REFERENCE / "jmh.json")
        (night / "run.json").write_text(json.dumps({**record, "date": f"{date(2026, 1, 1) + timedelta(days=day)}T00:00:00Z"}))
    return folder


def reading(sitting):
    """The speed of `report` and `history`, in 2 minutes."""
    def seconds(name, *words):
        return f"{sitting.kept(name, lambda: {'bytes': len(run('java', '-Xmx512m', '-jar', sitting.jar, *words))})['seconds']:.1f}"

    inputs = (("`report` on the reference run", "report", REFERENCE),
              *((f"`report` on {count:,} cases", "report", made_up(count, sitting.folder)) for count in (1000, 10000)),
              ("`history` on 90 copies of the reference run", "history", nights(90, sitting.folder / "copies")))
    return table(("Seconds", "Text", "With `--out`"), [
        (title, seconds(f"text-{number}", *words), seconds(f"out-{number}", *words, "--out", sitting.folder / f"out-{number}"))
        for number, (title, *words) in enumerate(inputs)])
