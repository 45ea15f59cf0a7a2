"""What every trial needs: a jar that stays the same, and a folder that keeps what was measured."""
import filecmp
import json
import os
import re
import shutil
import subprocess
import sys
import time
from datetime import date
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run(*command, codes=(0,), **options):
    """Returns what it prints, and stops the trial for any other exit code."""
    done = subprocess.run([str(word) for word in command], capture_output=True, encoding="utf-8", **options)
    if done.returncode not in codes:
        sys.exit(f"{' '.join(done.args)} exited with {done.returncode}.\n{done.stderr}")
    return done.stdout


def table(headings, rows):
    lines = ["| " + " | ".join(map(str, line)) + " |" for line in (headings, *rows)]
    return "\n".join([lines[0], "|:--" + "|--:" * (len(headings) - 1) + "|", *lines[1:]])


def jdk_25():
    home = os.environ.get("SECOND_JAVA_HOME") or next(Path("/usr/lib/jvm").glob("*25*"), None)
    return Path(home or sys.exit("This trial needs JDK 25. Set SECOND_JAVA_HOME."))


class Sitting:
    def __init__(self, folder):
        self.folder = folder.resolve()
        self.jar, self.classes = self.folder / "benchmarks.jar", self.folder / "test-classes"
        if not self.jar.exists():
            shutil.copytree(ROOT / "target/test-classes", self.classes, dirs_exist_ok=True)
            shutil.copy(ROOT / "benchmarks.jar", self.jar)
        elif not filecmp.cmp(self.jar, ROOT / "benchmarks.jar", shallow=False):
            print(f"Going on with {self.jar}, which is not the latest build.", file=sys.stderr)

    def kept(self, name, measure):
        """Measures once, and adds the seconds that it took."""
        file = self.folder / f"{name}.json"
        if not file.exists():
            shutil.rmtree(self.folder / name, ignore_errors=True)
            start = time.monotonic()
            result = {**measure(), "seconds": time.monotonic() - start}
            file.with_suffix(".part").write_text(json.dumps(result))
            file.with_suffix(".part").replace(file)
        return json.loads(file.read_text())

    def tool(self, *words, java="java", codes=(0,)):
        return json.loads(run(java, "-jar", self.jar, *words, "--format", "json", codes=codes))

    def measured(self, name, *words, **options):
        """The report of a command that measures into a folder of this name."""
        return self.kept(name, lambda: self.tool(*words, "--out", self.folder / name, **options))

    def compared(self, name, *words):
        return self.measured(name, "compare", *words, codes=(0, 1, 3))

    def plain_jmh(self, name, *words, jar=None):
        def measure():
            (self.folder / name).mkdir()
            run("java", "-jar", jar or self.jar, *words, "-rf", "json", "-rff", self.folder / name / "result.json")
            return {}
        return self.kept(name, measure) | self.tool("report", self.folder / name)

    def openssl(self, name, *words):
        """The signatures a second at each size."""
        def measure():
            text = self.folder / f"{name}.txt"
            text.write_text(run("openssl", "speed", "-elapsed", *words))
            return {case["params"]["bits"]: case["mean"] for case in self.tool("report", text, "--only", "rsa.sign")["cases"]}
        return self.kept(name, measure)

    def program(self, name, main, *words):
        """What a main class among the tests prints."""
        path = f"{self.jar}{os.pathsep}{self.classes}"
        return self.kept(name, lambda: {"out": run("java", "--enable-native-access=ALL-UNNAMED", "-cp", path, main, *words)})["out"]

    def library(self, artifact):
        jar = self.folder / "libraries" / ("-".join(artifact.split(":")[1:]) + ".jar")
        if not jar.exists():
            run("mvn", "-q", "dependency:copy", f"-Dartifact={artifact}", f"-DoutputDirectory={jar.parent}", cwd=self.folder)
        return jar

    def machine(self):
        cpu = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
        jdk = re.search(r"Java (\S+)", run("java", "-jar", self.jar, "--version"))[1]
        return f"<sub>{os.cpu_count()} cores{' of ' + cpu[1] if cpu else ''}, JDK {jdk}, {date.today()}</sub>"
