"""The rates that `load` finds, and the cores that `advise` predicts."""
import os
import statistics

from trials.sitting import table

THREADS, ROUNDS = os.cpu_count(), 2
QUESTION = "advise --current RS256-2048 --cores 4 --for jwt --signs-per-second 6000"


def load(sitting):
    """The highest rate beside JMH's throughput and `openssl speed -multi`, in 3 minutes."""
    rates = {"`load`": [], "JMH, throughput": [], "`openssl speed -multi`": []}
    for turn in range(ROUNDS):
        found = (sitting.measured(f"load-{turn}", "load", "--provider", "ACCP", "--threads", THREADS, "--duration", "2s")["cases"][0]["maxPerSecond"],
                 sitting.plain_jmh(f"throughput-{turn}", "Signatures.sign", "-p", "algorithm=RSA-2048", "-p", "padding=PKCS1", "-p", "provider=ACCP",
                                   "-bm", "thrpt", "-tu", "s", "-t", THREADS, "-f", 1, "-wi", 3, "-w", "1s", "-i", 10, "-r", "1s")["cases"][0]["mean"],
                 sitting.openssl(f"multi-{turn}", "-seconds", 4, "-multi", THREADS, "rsa2048")["2048"])
        for own, rate in zip(rates.values(), found):
            own.append(rate)
    return table((f"On {THREADS} threads", "Signatures a second, in each round", "Mean over JMH's"), [
        (name, "; ".join(f"{rate:,.0f}" for rate in own), f"{statistics.mean(own) / statistics.mean(rates['JMH, throughput']):.2f}")
        for name, own in rates.items()])


def adviser(sitting):
    """How long advice takes, and whether real signing bears it out, in 6 minutes."""
    seconds, rows = sitting.measured("advice", *QUESTION.split())["seconds"], []
    for bits, rate in ((2048, 300), (3072, 200)):
        best = sitting.measured(f"advice-{bits}", "advise", "--policy", "cabf-tls", "--family", "rsa", "--bits", bits,
                                "--provider", "SunRsaSign", "--signs-per-second", rate)["options"][0]
        step = sitting.measured(f"advised-load-{bits}", *best["loadCommand"].split()[3:])["cases"][0]["steps"][0]
        rows.append((f"{rate} a second at {bits} bits", f"{best['busyCores']:.2f}", f"{step['cpuCores']:.2f}",
                     f"{1e3 * best['sign']['p99UnderLoad']:.1f}", f"{1e3 * step['p99']:.1f}"))
    return (table(("PSS signatures", "Busy cores, predicted", "Measured", "Least p99 (ms), predicted", "Measured"), rows)
            + f"\n\n`{QUESTION}` answers in {seconds:.0f} s.")
