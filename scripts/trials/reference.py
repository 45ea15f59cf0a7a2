"""The committed runs under results/reference, and their charts."""
import gzip
import shutil

from trials.main_job import standard
from trials.sitting import ROOT, jdk_25, run, table


def publish(sitting, name, measured, *redraw):
    reference, charts, report = ROOT / "results/reference" / name, ROOT / "charts" / name, sitting.folder / "redrawn"
    for folder in (reference, charts, report):
        shutil.rmtree(folder, ignore_errors=True)
    reference.mkdir(parents=True)
    shutil.copy(measured / "run.json", reference)
    results = (measured / "jmh.json").read_bytes()
    # The headline run stays open to other JMH tools.
    if name == "rsa":
        (reference / "jmh.json").write_bytes(results)
    else:
        (reference / "jmh.json.gz").write_bytes(gzip.compress(results, mtime=0))
    run("java", "-jar", sitting.jar, *redraw, reference, "--out", report)
    # No page links to the PDFs, and `--out` makes them again.
    shutil.copytree(report / "charts", charts, ignore=shutil.ignore_patterns("*.pdf"))
    for file in report.glob("*.csv"):
        shutil.copy(file, reference)
    text = (report / "report.md").read_text("utf-8")
    (reference / "report.md").write_text(text.replace("](charts/", f"](../../../charts/{name}/"), "utf-8")


def reference_runs(sitting):
    """Replaces results/reference and charts, in 35 minutes. It needs JDK 25, which Naderi used."""
    publish(sitting, "rsa", sitting.folder / standard(sitting, "run-1")["name"], "report")
    rows, java = [], jdk_25() / "bin/java"
    for name, command, redraw in (("signatures", "run signatures --provider all --profile quick", "report"),
                                  ("papers", "reproduce all", "reproduce --from")):
        plan = sitting.kept(f"{name}-plan", lambda: sitting.tool(*command.split(), "--dry-run", java=java))
        taken = sitting.measured(name, *command.split(), java=java)["seconds"]
        publish(sitting, name, sitting.folder / name, *redraw.split())
        rows.append((f"`{command}`", f"{plan['expectedSeconds'] / 60:.1f}", f"{taken / 60:.1f}"))
    return table(("Minutes, on JDK 25", "Expected", "Taken"), rows)
