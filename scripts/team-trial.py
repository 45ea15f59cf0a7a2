#!/usr/bin/env python3
"""Tries the gate as a team would, on a small library with ten JMH cases.

Usage: team-trial.py DIR [times|causes]..., after `mvn package`; run nothing else meanwhile. `times` sets three commits
beside one plain JMH run, in 5 minutes. `causes` slows ten methods, in five ways, and counts how often the guilty one is named first.
"""
import json
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = Path(sys.argv[1])
JMH = ("org.openjdk.jmh:jmh-core:1.37", "net.sf.jopt-simple:jopt-simple:5.0.4", "org.apache.commons:commons-math3:3.6.1",
       "org.openjdk.jmh:jmh-generator-annprocess:1.37")

# Each class has two benchmarked methods, which share the work between `prepare` and themselves.
# For each: the usual body, and one that is slower in its own way.
LIBRARY = {
    "Hash": ("long h = prepare(data); for (int x : data) h = h * 31 + (x ^ (h >>> 7)); return h;",
             "long h = prepare(data); for (int x : data) h = h * 31 + (x ^ (h >>> 7));"
             " for (int i = 0; i < data.length * 4 / 10; i++) h = h * 31 + (data[i] ^ (h >>> 7)); return h;"),
    "Sum": ("long h = prepare(data); return h + prepare(h, data);",
            "long h = prepare(data); return h + prepare(prepare(h, data), data);"),
    "Index": ("long h = prepare(data); for (int x : data) h += x; return h;",
              "long h = prepare(data); java.util.List<Integer> all = new java.util.ArrayList<>();"
              " for (int x : data) all.add(x); for (int x : all) h += x; return h;"),
    "Rank": ("long h = prepare(data); int most = 0; for (int x : data) most = Math.max(most, x); return h + most;",
             "long h = prepare(data); int[] copy = data.clone(); java.util.Arrays.sort(copy); return h + copy[copy.length - 1];"),
    "Cache": ("long h = prepare(data); return h + data[(int) (h & 1023)];",
              "long h = prepare(data); java.util.concurrent.locks.LockSupport.parkNanos(1000); return h + data[(int) (h & 1023)];"),
}
METHODS = ("first", "second")


def source(name, body, harmless):
    methods = "".join(f"public static long {each}(int[] data) {{ {body} }}\n" for each in METHODS)
    return f"""package shop; public class {name} {{ {methods}
        static long prepare(int[] data) {{ return prepare(1, data); }}
        static long prepare(long h, int[] data) {{ for (int x : data) h = h * 33 + (x ^ (h >>> 5)); return h; }}
        {"public static int size(int[] data) { return data.length; }" if harmless else ""} }}"""


def benchmark(name):
    methods = "".join(f"@Benchmark public long {each}() {{ return {name}.{each}(data); }}\n" for each in METHODS)
    return f"""package shop; import org.openjdk.jmh.annotations.*; import java.util.concurrent.TimeUnit;
        @State(Scope.Thread) @BenchmarkMode(Mode.AverageTime) @OutputTimeUnit(TimeUnit.MICROSECONDS) @Fork(2)
        @Warmup(iterations = 2, time = 300, timeUnit = TimeUnit.MILLISECONDS)
        @Measurement(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
        public class {name}Benchmark {{ int[] data = new java.util.Random(1).ints(8192, 0, 1 << 20).toArray(); {methods} }}"""


def build(label, slow=(), harmless=(), other="1"):
    jar, work, libraries = FOLDER / f"{label}.jar", FOLDER / label, FOLDER / "libraries"
    for artifact in () if libraries.exists() else JMH:
        subprocess.run(["mvn", "-q", "dependency:copy", f"-Dartifact={artifact}", f"-DoutputDirectory={libraries.resolve()}"], check=True)
    shutil.rmtree(work, ignore_errors=True)
    (work / "classes").mkdir(parents=True)
    sources = {"Report": f"package shop; public class Report {{ int version() {{ return {other}; }} }}"}
    for name, bodies in LIBRARY.items():
        sources |= {name: source(name, bodies[name in slow], name in harmless), f"{name}Benchmark": benchmark(name)}
    for name, text in sources.items():
        (work / f"{name}.java").write_text(text)
    subprocess.run(["javac", "-cp", f"{libraries}/*", "-s", work, "-d", work / "classes", *work.glob("*.java")], check=True)
    entries = {}
    for library in sorted(libraries.glob("*.jar")):
        with zipfile.ZipFile(library) as parts:
            entries |= {} if "generator" in library.name else {name: parts.read(name) for name in parts.namelist()}
    entries |= {file.relative_to(work / "classes").as_posix(): file.read_bytes() for file in (work / "classes").rglob("*") if file.is_file()}
    entries["META-INF/MANIFEST.MF"] = f"Main-Class: org.openjdk.jmh.Main\nBuild-Time: {time.time()}\n"
    with zipfile.ZipFile(jar, "w") as packed:
        for name, content in entries.items():
            packed.writestr(name, content)
    return jar


def compare(base, jar):
    out = FOLDER / f"{jar.stem}-gate"
    shutil.rmtree(out, ignore_errors=True)
    start = time.monotonic()
    done = subprocess.run(["java", "-jar", ROOT / "benchmarks.jar", "compare", base, jar, "--out", out, "--format", "json"],
                          capture_output=True, text=True)
    if not done.stdout:
        sys.exit(done.stderr)
    return time.monotonic() - start, json.loads(done.stdout)["cases"]


def times(base):
    start = time.monotonic()
    subprocess.run(["java", "-jar", base], check=True, capture_output=True)
    plain = time.monotonic() - start
    print(f"| The commit | Seconds | Over plain JMH's {plain:.0f} s | Unchanged | `slower` |\n|:--|--:|--:|--:|--:|")
    for title, jar in (("Touches no benchmarked code", build("untouched", other="2")),
                       ("Changes a class harmlessly", build("harmless", harmless=["Hash"])),
                       ("Slows a class's methods by 20%", build("slowed", slow=["Hash"]))):
        seconds, cases = compare(base, jar)
        print(f"| {title} | {seconds:.0f} | {seconds / plain:.2f} | {sum(case['unchanged'] for case in cases)} "
              f"| {sum(case['verdict'] == 'slower' for case in cases)} |", flush=True)


def causes(base):
    print("| Case | Verdict | Ratio | Named first | Right |\n|:--|:--|--:|:--|:--|")
    for case in compare(base, build("all-slowed", slow=LIBRARY))[1]:
        first = (case["hotMethods"] or [{"method": "none"}])[0]["method"]
        right = first == case["benchmark"].replace("Benchmark", "")
        print(f"| {case['benchmark']} | {case['verdict']} | {case['ratio']:.2f} | {first} | {'yes' if right else 'no'} |")


for chosen in sys.argv[2:] or ("times", "causes"):
    {"times": times, "causes": causes}[chosen](build("base"))
    print()
