"""Whether the commands work: those of each released manual, and a few on other platforms."""
import hashlib
import os
import re
import shlex
import shutil

from trials.gate import BOUNCY_CASTLE
from trials.library import build
from trials.sitting import ROOT, jdk_25, run, table

EXAMPLE = re.compile(r"(?m)^ {4}java -jar benchmarks\.jar((?: [^\[>\n]*)?)(?:>.*)?$")
PIN = "123456"
RELEASES = ("08a2ba6", "bed5be8")


def examples(revision):
    """Each once, without the synopses. With no revision, those of the working tree."""
    if revision:
        pages = [run("git", "show", f"{revision}:{name}", cwd=ROOT)
                 for name in run("git", "ls-tree", "--name-only", revision, "README.md", "docs/", cwd=ROOT).split()]
    else:
        pages = [page.read_text("utf-8") for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))]
    text = re.sub(r'"\$\(date [^)]*\)"', "2026-12-05", "\n".join(pages).replace("\\\n", ""))
    return list(dict.fromkeys(" ".join(found.split()) for found in EXAMPLE.findall(text)))


def lay_out(sitting, folder, environment):
    """The reader's own files, under the names that the examples give them."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "results/reference", folder / "results/reference")
    finished = ROOT / "src/test/resources/version-1/finished"
    for name in ("laptop", "server"):
        shutil.copytree(finished, folder / name)
    for name in ("nightly", "tokens"):
        (folder / name).mkdir()
    for name in ("a", "b", "before", "after", "results", *(f"nightly/2026-12-0{day}" for day in range(1, 10))):
        shutil.copy(finished / "jmh.json", folder / f"{name}.json")
    rows = "Benchmark Mode Cnt Score Error Units\nB.c avgt 15 1.500 ± 0.010 ms/op\n\n"
    (folder / "comment.md").write_text(f"Before:\n\n{rows}After:\n\n{rows.replace('1.500', '1.501')}", "utf-8")
    shutil.copy(build(sitting, "base"), folder / "old.jar")
    shutil.copy(build(sitting, "untouched", other="2"), folder / "new.jar")
    shutil.copy(sitting.library("org.bouncycastle:bc-fips:2.1.3"), folder / "bc-fips.jar")
    for artifact in BOUNCY_CASTLE:
        shutil.copy(sitting.library(artifact), folder)
    (folder / "softhsm.conf").write_text(f"directories.tokendir = {folder / 'tokens'}\n")
    (folder / "token.cfg").write_text("name = HSM\nlibrary = /usr/lib/softhsm/libsofthsm2.so\nslotListIndex = 0\n")
    for command in ("openssl genrsa -out server.pem 2048", f"softhsm2-util --init-token --free --label test --so-pin 12345678 --pin {PIN}",
                    "keytool -genkeypair -keyalg RSA -keysize 2048 -alias signer -dname CN=signer -keystore NONE -storetype PKCS11"
                    f" -addprovider SunPKCS11 -providerarg token.cfg -storepass {PIN}",
                    *(f"java -jar {shlex.quote(str(sitting.jar))} compare old.jar new.jar --shard {part}/3 --out shards/{part}" for part in (1, 3))):
        run(*shlex.split(command), cwd=folder, env=environment)


def as_tried(example):
    """With real JDKs, jars and benchmarks for those that it makes up. What would measure for minutes is planned instead."""
    stand_ins = {"/opt/jdk-17": os.path.realpath(shutil.which("java")), "/opt/jdk-25": str(jdk_25()), "Parser": "Hash", "acme.jar": "bc-fips.jar",
                 "com.example.AcmeProvider": "org.bouncycastle.jcajce.provider.BouncyCastleFipsProvider"}
    words = shlex.split(re.sub("|".join(stand_ins), lambda found: stand_ins[found[0]], example)) or ["run"]
    if re.fullmatch(r"-\w+|[A-Z].*", words[0]):
        return words + ["-lp"]
    measures = re.fullmatch(r"run|reproduce|advise|load|--(?!help|version).*", words[0]) and "--from" not in words
    return words + ["--dry-run"] if measures or (words[0] == "compare" and words[1].startswith("--")) else words


def manual(sitting):
    """Every example of this manual and of the released ones, on real jars, keys and a SoftHSM2 token, in 4 minutes."""
    folder = sitting.folder / "manual"
    environment = os.environ | {"SOFTHSM2_CONF": str(folder / "softhsm.conf"), "RSA_BENCH_PIN": PIN}
    lay_out(sitting, folder, environment)
    rows = []
    for revision in ("", *RELEASES):
        own = examples(revision)
        for example in own:
            sitting.kept("example-" + hashlib.sha256(example.encode()).hexdigest()[:12], lambda: {"bytes": len(run(
                "java", "-jar", sitting.jar, *as_tried(example), cwd=folder, env=environment))})
        rows.append((f"Release {revision}" if revision else "This one", len(own)))
    return table(("Manual", "Examples, all of which exit 0"), rows)


def platforms(sitting):
    """A tiny run, load and compare on Windows' JDK under Wine, on aarch64 under qemu, and on JDK 21, in 15 minutes."""
    rows = []
    for name, title in (("jdk21", "Linux, JDK 21"), ("windows", "Windows' JDK 17, under Wine"), ("aarch64", "Linux on aarch64, under qemu")):
        said = sitting.kept(f"platform-{name}", lambda: {"out": run(
            "bash", ROOT / "scripts/trials/platforms.sh", "--jar", sitting.jar, sitting.folder / "platforms", name)})["out"]
        rows.append((title, ", ".join(f"`{command}`" for command in re.findall(r"(?m)^ok: \S+ (\w+):", said))))
    return table(("Platform", "Passed"), rows)
