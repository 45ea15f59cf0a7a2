"""Live comparisons whose right verdicts are known."""
from trials.library import LIBRARY, build
from trials.sitting import table

BOUNCY_CASTLE = ("org.bouncycastle:bcprov-jdk15on:1.70", "org.bouncycastle:bcprov-jdk18on:1.71")


def name_of(case):
    return case["benchmark"].split(".")[-1]


def first_cause(case):
    return (case["hotMethods"] or [{"method": "none"}])[0]["method"]


def kinds(sitting):
    """The benchmarks that short turns get wrong, in 5 minutes."""
    found = sitting.compared("kinds", sitting.jar, sitting.jar, "--baseline-classpath", sitting.classes, "--candidate-classpath",
                             sitting.classes, "--only", "Kinds", "--candidate-jvm-arg=-Dchanged=true", "--no-explain")
    return table(("Benchmark", "Verdict", "Ratio", "Schedule"),
                 [(f"`{name_of(case)}`", f"`{case['verdict']}`", f"{case['ratio']:#.3g}", case["schedule"]) for case in found["cases"]])


def team(sitting):
    """Three commits to a small library, beside one plain JMH run, in 4 minutes."""
    base = build(sitting, "base")
    plain = sitting.plain_jmh("team-plain", jar=base)["seconds"]
    rows = [("None: one run of plain JMH", f"{plain:.0f}", "1.00", "", "")]
    for title, jar in (("Touches no benchmarked code", build(sitting, "untouched", other="2")),
                       ("Changes a class harmlessly", build(sitting, "harmless", harmless=["Hash"])),
                       ("Slows a class's two methods by 20%", build(sitting, "slowed", slow=["Hash"]))):
        found = sitting.compared(f"team-{jar.stem}", base, jar)
        rows.append((title, f"{found['seconds']:.0f}", f"{found['seconds'] / plain:.2f}",
                     sum(case["unchanged"] for case in found["cases"]), sum(case["verdict"] == "slower" for case in found["cases"])))
    return table(("The commit", "Seconds", "Over plain JMH", "Unchanged", "`slower`"), rows)


def causes(sitting):
    """Whether the guilty method is named first, in 7 minutes."""
    cases = sitting.compared("causes", build(sitting, "base"), build(sitting, "all-slowed", slow=LIBRARY))["cases"]
    ratios = [case["ratio"] for case in cases]
    return table(("Methods slowed", "Times as long", "`slower`", "Named first"), [(
        len(cases), f"{min(ratios):#.3g} to {max(ratios):#.3g}", sum(case["verdict"] == "slower" for case in cases),
        sum(first_cause(case) == case["benchmark"].replace("Benchmark", "") for case in cases))])


def provider_upgrade(sitting):
    """Bouncy Castle 1.70 against 1.71, in 2 minutes."""
    old, new = map(sitting.library, BOUNCY_CASTLE)
    found = sitting.compared("upgrade", "--suite", "cold", "--only", "importPublic", "--provider", "BC",
                             "--baseline-classpath", old, "--candidate-classpath", new)
    return table(("Bits", "Verdict", "Times as long", "Named first"), [
        (case["params"]["bits"], f"`{case['verdict']}`", f"{case['ratio']:.0f} ({case['low']:.0f} to {case['high']:.0f})",
         "`" + ".".join(first_cause(case).split(".")[-2:]) + "`") for case in found["cases"]])
