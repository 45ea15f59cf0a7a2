package rsabench.study.suites;

import static java.util.stream.Collectors.joining;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Benchmark.PARALLEL_CONTROL;
import static rsabench.catalog.Benchmark.PARALLEL_CRT;
import static rsabench.catalog.Benchmark.PARALLEL_KEYGEN;
import static rsabench.catalog.Benchmark.SHARED_KEY;
import static rsabench.catalog.Benchmark.SPLIT_MOD_POW;
import static rsabench.catalog.Benchmark.SPLIT_MULTIPLY;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.PRIMES;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.catalog.Param.WORKERS;
import static rsabench.text.Sentences.say;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Contrast;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.GenericReport;
import rsabench.analysis.report.ReportPart;
import rsabench.analysis.stats.Amdahl;
import rsabench.analysis.stats.Interval;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Param;
import rsabench.output.document.Cell;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.CaseId;

/** The answer of the {@code parallel} suite. */
record ParallelReport(CaseSet cases) {
  private static final List<Benchmark> ONE_OPERATION =
      List.of(PARALLEL_CRT, SPLIT_MOD_POW, SPLIT_MULTIPLY);

  ReportPart build(List<RatioReference> references) {
    String search = say("suites/parallel-search", say("suites/multi-prime-insecure"));
    List<String> timed =
        List.of(say("suites/parallel-timed"), say("suites/parallel-split"), search);
    List<Section> sections =
        List.of(
            Section.of(
                Suite.ANSWER,
                List.of(new Note(opening())),
                speedUps(),
                chart("One operation on several threads", ONE_OPERATION),
                chart("Key generation and a shared key", List.of(PARALLEL_KEYGEN, SHARED_KEY))),
            Section.of("Serial fraction", serialFractions())
                .explainedBy(say("suites/parallel-serial")),
            Section.ofNotes(Suite.WHAT_IS_TIMED, timed));
    return GenericReport.statistics(cases.all(), references, "Remark", ParallelReport::remark)
        .after(sections);
  }

  private String opening() {
    CaseSet fitting =
        cases.matching(r -> workers(r) > 1 && remark(r).isEmpty() && serial(r).isPresent());
    if (fitting.isEmpty()) {
      return say("suites/parallel-no-answer");
    }
    List<CaseSet> groups = fitting.groupBy(result -> Param.isOnToken(result.id()));
    return groups.stream().map(this::opening).collect(joining(" "));
  }

  private String opening(CaseSet fitting) {
    int most = fitting.stream().mapToInt(ParallelReport::workers).max().orElse(0);
    String speedUps =
        fitting.stream()
            .filter(result -> workers(result) == most)
            .map(result -> Cell.measured(speedUp(result).value()).text() + " for " + line(result))
            .collect(joining("; "));
    return say("suites/parallel-answer", most, speedUps);
  }

  private List<Table> speedUps() {
    return TableBuilder.of(
            "Speed-up over one thread, with a 95% interval",
            Lists.adjacent(cases.all(), ParallelReport::line))
        .text("Work", ParallelReport::line)
        .count("Threads", "", ParallelReport::workers)
        .time("Median", MEDIAN, Optional::of)
        .interval("Speed-up", this::speedUp)
        .measured("Efficiency", "", row -> speedUp(row).value() / workers(row))
        .measured("Share of the control's speed-up", "", row -> speedUp(row).value() / control(row))
        .text("Remark", ParallelReport::remark)
        .buildKnown();
  }

  private List<Figure> chart(String title, List<Benchmark> shown) {
    Predicate<CaseResult> own = r -> Benchmark.isAny(shown, r.id()) && serial(r).isPresent();
    if (cases.matching(own).isEmpty()) {
      return List.of();
    }
    List<CaseResult> rows = cases.matching(own.or(r -> PARALLEL_CONTROL.matches(r.id()))).all();
    String cores = cases.any().usableCores().map(Numbers::exact).orElse("");
    return ChartBuilder.curves(
            rows,
            ParallelReport::line,
            CaseResult::provider,
            "Threads",
            ParallelReport::workers,
            "Speed-up",
            this::speedUp)
        .withIdeal()
        .build(title, say("suites/parallel-chart", cores));
  }

  private List<Table> serialFractions() {
    return TableBuilder.of(
            "Amdahl's law, fitted to the rows that are not oversubscribed",
            cases.groupBy(ParallelReport::line))
        .text("Work", line -> line(line.any()))
        .measured("Serial fraction", "", this::serialFraction)
        .buildKnown();
  }

  private double serialFraction(CaseSet line) {
    Map<Integer, Double> speedUps = new HashMap<>();
    for (CaseResult result : line.matching(each -> !isOversubscribed(each)).all()) {
      speedUps.putIfAbsent(workers(result), speedUp(result).value());
    }
    return Amdahl.serialFraction(speedUps);
  }

  private Optional<CaseResult> serial(CaseResult result) {
    return cases.of(benchmark(result)).like(result, WORKERS).where(WORKERS, "1").first();
  }

  private Interval speedUp(CaseResult result) {
    return Contrast.timesAsLong(serial(result), Optional.of(result), MEDIAN);
  }

  private double control(CaseResult result) {
    CaseSet control = cases.of(PARALLEL_CONTROL).like(result);
    return control.isEmpty() ? Double.NaN : speedUp(control.any()).value();
  }

  private static String line(CaseResult result) {
    CaseId id = result.id();
    return benchmark(result).title()
        + (BITS.isIn(id) ? ", " + BITS.of(id) + " bits" : "")
        + (PRIMES.isIn(id) ? ", " + PRIMES.of(id) + " primes" : "")
        + (PROVIDER.isIn(id) ? ", " + result.provider() : "")
        + (weakness(result).isEmpty() ? "" : " (insecure)");
  }

  private static String remark(CaseResult result) {
    return Stream.of(isOversubscribed(result) ? "oversubscribed" : "", weakness(result))
        .filter(each -> !each.isEmpty())
        .collect(joining("; "));
  }

  private static String weakness(CaseResult result) {
    return PARALLEL_CRT.matches(result.id()) ? MultiPrimeSuite.weakness(result.id()) : "";
  }

  private static boolean isOversubscribed(CaseResult result) {
    return result.lacksCoresFor(workers(result));
  }

  private static int workers(CaseResult result) {
    return result.number(WORKERS);
  }

  private static Benchmark benchmark(CaseResult result) {
    return Benchmark.of(result.id()).orElseThrow();
  }
}
