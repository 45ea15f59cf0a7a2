package rsabench.study.suites;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Benchmark.PRIMES_KEYGEN;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PADDING;
import static rsabench.catalog.Param.PRIMES;
import static rsabench.catalog.Param.PROVIDER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.GenericReport;
import rsabench.analysis.report.ReportPart;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Param;
import rsabench.crypto.key.RsaSizes;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;

/** One benchmark's part of the answer of the {@code multi-prime} suite. */
record MultiPrimeReport(Benchmark benchmark, CaseSet cases) {
  static ReportPart of(CaseSet cases, List<RatioReference> references) {
    List<Section> sections = new ArrayList<>();
    for (Benchmark benchmark : MultiPrimeSuite.BENCHMARKS) {
      MultiPrimeReport part = new MultiPrimeReport(benchmark, cases.of(benchmark));
      if (!part.cases.isEmpty()) {
        sections.add(
            sections.isEmpty()
                ? Section.of(
                    Suite.ANSWER,
                    Note.of(part.opening()),
                    List.of(new Note(MultiPrimeSuite.WHY_INSECURE)),
                    part.table(),
                    part.chart())
                : Section.of(benchmark.title(), part.table(), part.chart()));
      }
    }
    sections.add(
        Suite.whatIsTimed(
            "Every number of primes goes through the same implementation of RSA, called the engine."
                + " It is built on BigInteger, with blinding and a check of each private result"
                + " against the public key, inside Bouncy Castle's padding. It is a subject to"
                + " measure, not a library to use. The provider's row is there for comparison;"
                + " SunRsaSign checks its signatures too, but not what it decrypts.",
            "In theory k primes use a private key k²/4 times as fast as two, and find one k³/8"
                + " times as fast. Blinding and the check cost the same for any k, and encryption"
                + " never sees the primes."));
    return GenericReport.statistics(cases.all(), references, "Key", MultiPrimeReport::weakness)
        .after(sections);
  }

  /** Only ever about keys that may be used. */
  private Optional<String> opening() {
    return cases.where(PROVIDER, Providers.ENGINE).stream()
        .filter(
            result -> MultiPrimeSuite.weakness(result.id()).isEmpty() && result.number(PRIMES) > 2)
        .max(
            Comparator.<CaseResult>comparingInt(result -> result.number(BITS))
                .thenComparingInt(result -> result.number(PRIMES)))
        .flatMap(best -> twoPrimes(best).map(two -> sentence(best, two)));
  }

  private String sentence(CaseResult best, CaseResult two) {
    return benchmark.title()
        + " at "
        + best.get(BITS)
        + " bits is "
        + two.phraseOver(best, statistic())
        + " times as fast with "
        + best.get(PRIMES)
        + " primes as with two, where theory gives "
        + Numbers.significant(MultiPrimeSuite.theoreticalSpeedUp(best.id()))
        + ". Neither the JDK nor Bouncy Castle can use such a key at that speed.";
  }

  private List<Table> table() {
    Param[] labels =
        Stream.of(BITS, PROVIDER, PRIMES, PADDING, MESSAGE_BYTES)
            .filter(param -> param.isIn(cases.any().id()))
            .toArray(Param[]::new);
    return TableBuilder.labelled(
            benchmark.title() + ": speed-up over the engine with two primes, with a 95% interval",
            cases.distinct(labels),
            labels)
        .text("Key", MultiPrimeReport::weakness)
        .time(statistic().heading(), statistic(), Optional::of)
        .ratio("Speed-up", statistic(), this::twoPrimes, Optional::of)
        .measured("In theory", "", row -> MultiPrimeSuite.theoreticalSpeedUp(row.id()))
        .buildKnown();
  }

  private List<Figure> chart() {
    return cases.values(BITS).size() < 2
        ? List.of()
        : ChartBuilder.times(
                cases.like(cases.any(), BITS, PRIMES, PROVIDER).all(),
                statistic(),
                MultiPrimeReport::line,
                CaseResult::provider,
                Scaling.SIZE_LABEL,
                result -> result.number(BITS))
            .build(
                benchmark.title() + " by number of primes",
                "The legend marks insecure keys. Every key under 2048 bits is insecure too.");
  }

  private Optional<CaseResult> twoPrimes(CaseResult other) {
    return cases
        .like(other, PRIMES, PROVIDER)
        .where(PROVIDER, Providers.ENGINE)
        .where(PRIMES, "2")
        .first();
  }

  private Statistic statistic() {
    return benchmark == PRIMES_KEYGEN ? MEAN : MEDIAN;
  }

  private static String weakness(CaseResult result) {
    return MultiPrimeSuite.weakness(result.id()).orElse("");
  }

  private static String line(CaseResult result) {
    int primes = result.number(PRIMES);
    if (!result.get(PROVIDER).equals(Providers.ENGINE)) {
      return result.provider();
    }
    return primes
        + " primes"
        + IntStream.of(0, 4096, 8192)
            .filter(bits -> primes <= RsaSizes.mostPrimes(Math.max(2048, bits)))
            .mapToObj(bits -> bits == 0 ? "" : " (insecure below " + bits + ")")
            .findFirst()
            .orElse(" (insecure)");
  }
}
