"""Whether our way of measuring changes what is measured."""
import statistics
from collections import defaultdict

from trials.sitting import table

PACKAGE = "rsabench.measure.run."


def bare_loop(sitting):
    """Our turns beside a loop that never pauses, in 4 minutes."""
    rows = []
    for operation in ("sign", "verify"):
        lines = sitting.program(f"bare-loop-{operation}", PACKAGE + "BareLoopTrial", operation, 10).splitlines()
        *sizes, overall = [line.split(" | ") for line in lines]
        spreads = [float(cells[2].split()[0]) for cells in sizes]
        rows.append((f"PSS {operation}", overall[1], f"{min(spreads):.1f} to {max(spreads):.1f}"))
    return table(("Ours over the loop's", "Mean, with its 95% interval", "SD, over the four sizes"), rows)


def warm_up(sitting):
    """Our warm-up beside a long one, and a shared JVM beside a case's own, in 6 minutes."""
    rows = []
    for title, seconds in (("A fork that warmed alone for 5 s", 5), ("A JVM for each size", 0)):
        lines = sitting.program(f"warm-up-{seconds}", PACKAGE + "WarmUpTrial", "rsa", "Pss", seconds, "SunRsaSign,BC").splitlines()
        ratios = [float(line.split("\t")[1]) for line in lines]
        rows.append((title, *(f"{figure(ratios):.3f}" for figure in (statistics.geometric_mean, min, max))))
    return table(("Our time over that of", "Geometric mean", "Least", "Greatest"), rows)


def known_keys(sitting):
    """Known keys beside random ones, in 2 minutes."""
    return sitting.program("known-keys", PACKAGE + "KnownKeysTrial", "1024,2048", 300).strip()


def openssl(sitting):
    """Native providers beside `openssl speed`, in 2 minutes."""
    sizes, millis = ("2048", "4096"), defaultdict(list)
    for turn in range(3):
        for case in sitting.measured(f"native-{turn}", "run", "--algorithm", "RS256", "--bits", ",".join(sizes), "--only", "Signatures.sign",
                                     "--provider", "ACCP,Conscrypt", "--profile", "quick")["cases"]:
            millis[case["params"]["provider"], case["params"]["algorithm"].removeprefix("RSA-")].append(case["mean"] / 1000)
        rates = sitting.openssl(f"openssl-{turn}", "-seconds", 1, *(f"rsa{bits}" for bits in sizes))
        for bits in sizes:
            millis["`openssl speed`", bits].append(1000 / rates[bits])
    return table(("Mean time to sign, in each round", *(f"{bits} bits (ms)" for bits in sizes)),
                 [(name, *("; ".join(f"{each:#.3g}" for each in millis[name, bits]) for bits in sizes))
                  for name in ("ACCP", "Conscrypt", "`openssl speed`")])
