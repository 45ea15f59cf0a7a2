"""A small library with ten JMH cases, as a team would write them."""
import os
import shutil
import time
import zipfile

from trials.sitting import run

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


def build(sitting, label, slow=(), harmless=(), other="1"):
    jar, work, libraries = sitting.folder / f"{label}.jar", sitting.folder / f"{label}-source", list(map(sitting.library, JMH))
    if jar.exists():
        return jar
    shutil.rmtree(work, ignore_errors=True)
    (work / "classes").mkdir(parents=True)
    sources = {"Report": f"package shop; public class Report {{ int version() {{ return {other}; }} }}"}
    for name, bodies in LIBRARY.items():
        sources |= {name: source(name, bodies[name in slow], name in harmless), f"{name}Benchmark": benchmark(name)}
    for name, text in sources.items():
        (work / f"{name}.java").write_text(text)
    run("javac", "-cp", os.pathsep.join(map(str, libraries)), "-s", work, "-d", work / "classes", *work.glob("*.java"))
    entries = {}
    for library in libraries:
        with zipfile.ZipFile(library) as parts:
            entries |= {} if "generator" in library.name else {name: parts.read(name) for name in parts.namelist()}
    entries |= {file.relative_to(work / "classes").as_posix(): file.read_bytes() for file in (work / "classes").rglob("*") if file.is_file()}
    entries["META-INF/MANIFEST.MF"] = f"Main-Class: org.openjdk.jmh.Main\nBuild-Time: {time.time()}\n"
    with zipfile.ZipFile(jar, "w") as packed:
        for name, content in entries.items():
            packed.writestr(name, content)
    return jar
