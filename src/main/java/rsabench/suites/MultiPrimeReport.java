package rsabench.suites;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rsabench.analysis.Baseline;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Curves;
import rsabench.analysis.Findings;
import rsabench.analysis.Readings;
import rsabench.analysis.Statistic;
import rsabench.analysis.Survey;
import rsabench.crypto.RsaSizes;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Note;
import rsabench.document.Numbers;
import rsabench.document.Section;

/** The answer of the {@code multi-prime} suite. */
record MultiPrimeReport(Results results) {
  private static final String PRIMES = MultiPrimeSuite.PRIMES;
  private static final String ENGINE = MultiPrimeSuite.ENGINE;

  Findings findings(List<Baseline> baselines) {
    List<Section> sections = new ArrayList<>();
    for (MultiPrimeSuite.Step step : MultiPrimeSuite.Step.values()) {
      Results cases = results.of(step.benchmark);
      if (!cases.all().isEmpty()) {
        List<Block> blocks = new ArrayList<>();
        if (sections.isEmpty()) {
          opening(step, cases).map(Note::new).ifPresent(blocks::add);
          blocks.add(new Note(MultiPrimeSuite.whyInsecure()));
        }
        table(step, cases).ifPresent(blocks::add);
        if (cases.values(Params.BITS).size() > 1) {
          blocks.addAll(
              new Curves(
                      step.title + " by number of primes",
                      "The legend marks insecure keys; so is every key under 2048 bits.",
                      "Key size (bits)",
                      MultiPrimeReport::line,
                      result -> Params.number(result.id(), Params.BITS))
                  .times(
                      cases.like(cases.all().get(0), Params.BITS, PRIMES, Params.PROVIDER).all(),
                      statistic(step)));
        }
        sections.add(new Section(sections.isEmpty() ? Suite.ANSWER : step.title, blocks));
      }
    }
    sections.add(
        Suite.whatIsTimed(
            List.of(
                "Every number of primes goes through one engine on BigInteger, with blinding and a"
                    + " check of each private result against the public key, inside Bouncy Castle's"
                    + " padding. It is a subject to measure, not a library to use. The provider's"
                    + " row is the control; SunRsaSign checks its signatures too, but not what it"
                    + " decrypts.",
                "In theory k primes use a private key k²/4 times as fast as two, and find one k³/8"
                    + " times as fast. Blinding and the check cost the same for any k, and"
                    + " encryption never sees the primes.")));
    return Survey.statistics(
            results.all(), baselines, "Key", result -> MultiPrimeSuite.weakness(result.id()))
        .after(sections);
  }

  /** Only ever about keys that may be used. */
  private static Optional<String> opening(MultiPrimeSuite.Step step, Results cases) {
    Results usable =
        cases
            .where(Params.PROVIDER, ENGINE)
            .matching(
                result ->
                    MultiPrimeSuite.weakness(result.id()).isEmpty()
                        && Params.number(result.id(), PRIMES) > 2);
    return usable.all().stream()
        .max(
            Comparator.<CaseResult>comparingInt(result -> Params.number(result.id(), Params.BITS))
                .thenComparingInt(result -> Params.number(result.id(), PRIMES)))
        .flatMap(
            best ->
                twoPrimes(cases, best)
                    .map(
                        two ->
                            step.title
                                + " at "
                                + Params.text(best.id(), Params.BITS)
                                + " bits is "
                                + Results.times(two, best, statistic(step))
                                + " times as fast with "
                                + Params.text(best.id(), PRIMES)
                                + " primes as with two, where theory gives "
                                + Numbers.significant(step.theoreticalSpeedUp(best.id()))
                                + ". Neither the JDK nor Bouncy Castle can use such a key at that"
                                + " speed."));
  }

  private static Optional<Block> table(MultiPrimeSuite.Step step, Results cases) {
    List<CaseResult> rows =
        cases.rows(Params.BITS, Params.PROVIDER, PRIMES, Params.PADDING, Params.MESSAGE_BYTES);
    Readings<CaseResult> readings = new Readings<>(rows);
    Statistic statistic = statistic(step);
    List<String> labels =
        Stream.of(Params.BITS, Params.PROVIDER, PRIMES, Params.PADDING, Params.MESSAGE_BYTES)
            .filter(rows.get(0).id().params()::containsKey)
            .toList();
    return Results.table(
        step.title + ": speed-up over the engine with two primes, with a 95% interval",
        rows,
        labels,
        readings.text("Key", row -> MultiPrimeSuite.weakness(row.id())),
        readings.time(statistic == Statistic.MEAN ? "Mean" : "Median", statistic, Optional::of),
        readings.ratio("Speed-up", statistic, row -> twoPrimes(cases, row), Optional::of),
        Column.numbers(
            "In theory", "", rows, row -> Cell.measured(step.theoreticalSpeedUp(row.id()))));
  }

  private static Optional<CaseResult> twoPrimes(Results cases, CaseResult other) {
    return cases
        .like(other, PRIMES, Params.PROVIDER)
        .where(Params.PROVIDER, ENGINE)
        .where(PRIMES, "2")
        .first();
  }

  private static String line(CaseResult result) {
    int primes = Params.number(result.id(), PRIMES);
    if (!Results.provider(result).equals(ENGINE)) {
      return Results.provider(result);
    }
    return primes
        + " primes"
        + IntStream.of(0, 4096, 8192)
            .filter(bits -> primes <= RsaSizes.mostPrimes(Math.max(2048, bits)))
            .mapToObj(bits -> bits == 0 ? "" : " (insecure below " + bits + ")")
            .findFirst()
            .orElse(" (insecure)");
  }

  private static Statistic statistic(MultiPrimeSuite.Step step) {
    return step == MultiPrimeSuite.Step.KEYGEN ? Statistic.MEAN : Statistic.MEDIAN;
  }
}
