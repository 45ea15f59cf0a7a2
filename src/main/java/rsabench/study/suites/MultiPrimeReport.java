package rsabench.study.suites;

import static java.util.Comparator.comparing;
import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Benchmark.PRIMES_KEYGEN;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PADDING;
import static rsabench.catalog.Param.PRIMES;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        sections.add(part.section(sections.isEmpty()));
      }
    }
    sections.add(Suite.whatIsTimed("suites/multi-prime-engine", "suites/multi-prime-theory"));
    return GenericReport.statistics(cases.all(), references, "Key", MultiPrimeReport::weakness)
        .after(sections);
  }

  private Section section(boolean first) {
    if (!first) {
      return Section.of(benchmark.title(), table(), chart());
    }
    List<Note> insecure = List.of(new Note(say("suites/multi-prime-insecure")));
    return Section.of(Suite.ANSWER, Note.of(opening()), insecure, table(), chart());
  }

  /** Only ever about keys that may be used. */
  private Optional<String> opening() {
    return cases.where(PROVIDER, Providers.ENGINE).stream()
        .filter(result -> weakness(result).isEmpty() && result.number(PRIMES) > 2)
        .max(comparing((CaseResult r) -> r.number(BITS)).thenComparing(r -> r.number(PRIMES)))
        .flatMap(best -> twoPrimes(best).map(two -> sentence(best, two)));
  }

  private String sentence(CaseResult best, CaseResult two) {
    String ratio = two.phraseOver(best, statistic());
    String theory = Numbers.significant(MultiPrimeSuite.theoreticalSpeedUp(best.id()));
    return say(
        "suites/multi-prime-answer",
        benchmark.title(),
        best.get(BITS),
        ratio,
        best.get(PRIMES),
        theory);
  }

  private List<Table> table() {
    Param[] labels =
        Stream.of(BITS, PROVIDER, PRIMES, PADDING, MESSAGE_BYTES)
            .filter(param -> param.isIn(cases.any().id()))
            .toArray(Param[]::new);
    String title = say("suites/multi-prime-table", benchmark.title());
    return TableBuilder.labelled(title, cases.distinct(labels), labels)
        .text("Key", MultiPrimeReport::weakness)
        .time(statistic().heading(), statistic(), Optional::of)
        .ratio("Speed-up", statistic(), this::twoPrimes, Optional::of)
        .measured("In theory", "", row -> MultiPrimeSuite.theoreticalSpeedUp(row.id()))
        .buildKnown();
  }

  private List<Figure> chart() {
    if (cases.values(BITS).size() < 2) {
      return List.of();
    }
    List<CaseResult> shown = cases.like(cases.any(), BITS, PRIMES, PROVIDER).all();
    String caption = say("suites/multi-prime-chart");
    return ChartBuilder.times(
            shown,
            statistic(),
            MultiPrimeReport::line,
            CaseResult::provider,
            Scaling.SIZE_LABEL,
            r -> r.number(BITS))
        .build(benchmark.title() + " by number of primes", caption);
  }

  private Optional<CaseResult> twoPrimes(CaseResult other) {
    CaseSet engine = cases.where(PROVIDER, Providers.ENGINE);
    return engine.like(other, PRIMES, PROVIDER).where(PRIMES, "2").first();
  }

  private Statistic statistic() {
    return benchmark == PRIMES_KEYGEN ? MEAN : MEDIAN;
  }

  private static String weakness(CaseResult result) {
    return MultiPrimeSuite.weakness(result.id());
  }

  private static String line(CaseResult result) {
    int primes = result.number(PRIMES);
    if (!result.get(PROVIDER).equals(Providers.ENGINE)) {
      return result.provider();
    }
    for (int bits : List.of(2048, 4096, 8192)) {
      if (primes <= RsaSizes.mostPrimes(bits)) {
        return primes + (bits == 2048 ? " primes" : " primes (insecure below " + bits + ")");
      }
    }
    return primes + " primes (insecure)";
  }
}
