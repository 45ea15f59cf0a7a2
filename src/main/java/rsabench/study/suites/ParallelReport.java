package rsabench.study.suites;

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

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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

/** The answer of the {@code parallel} suite. */
record ParallelReport(CaseSet cases) {
  ReportPart build(List<RatioReference> references) {
    List<Section> sections =
        List.of(
            Section.of(
                Suite.ANSWER,
                List.of(new Note(opening())),
                speedUps(),
                chart(
                    "One operation on several threads",
                    PARALLEL_CRT,
                    SPLIT_MOD_POW,
                    SPLIT_MULTIPLY),
                chart("Key generation and a shared key", PARALLEL_KEYGEN, SHARED_KEY)),
            Section.of("Serial fraction", serialFractions())
                .explainedBy(
                    "The serial fraction is the share of the work that threads do not speed up. 0"
                        + " is perfectly parallel, and over 1 means that threads make it slower."
                        + " The control's value shows how much of that is due to the machine."),
            Suite.whatIsTimed(
                "Each number of threads does the same work, which is timed from handing it out to"
                    + " having the result. The control is 16 separate exponentiations, which shows"
                    + " the best speed-up that this machine allows. It takes turns with the CRT and"
                    + " split-exponent cases. An oversubscribed row has more threads than the run"
                    + " had usable cores. That does not apply to a token, for which a thread only"
                    + " waits.",
                "A split exponent gives each thread an equal share of the exponent's value, and"
                    + " multiplies the powers. With modPow a share takes as long as the whole."
                    + " Repeated multiplication does get faster, but is shown to the power of 2048"
                    + " because it could never finish a real private exponent.",
                "The prime search finds the same keys at every number of threads. "
                    + MultiPrimeSuite.WHY_INSECURE));
    return GenericReport.statistics(cases.all(), references, "Remark", ParallelReport::remark)
        .after(sections);
  }

  private String opening() {
    CaseSet fitting =
        cases.matching(
            result ->
                workers(result) > 1
                    && !isOversubscribed(result)
                    && weakness(result).isEmpty()
                    && serial(result).isPresent());
    return fitting.groupBy(result -> Param.isOnToken(result.id())).stream()
        .map(this::opening)
        .reduce((a, b) -> a + " " + b)
        .orElseGet(() -> opening(fitting));
  }

  private String opening(CaseSet fitting) {
    int most = fitting.stream().mapToInt(ParallelReport::workers).max().orElse(0);
    return fitting.isEmpty()
        ? "No speed-up can be stated: that takes one thread, and more threads that each have a"
            + " core."
        : "Speed-up on "
            + most
            + " threads: "
            + fitting.stream()
                .filter(result -> workers(result) == most)
                .map(
                    result ->
                        Cell.measured(speedUp(result).value()).text() + " for " + line(result))
                .collect(Collectors.joining("; "))
            + ".";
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

  private List<Figure> chart(String title, Benchmark... shown) {
    Predicate<CaseResult> own =
        result -> Benchmark.isAny(List.of(shown), result.id()) && serial(result).isPresent();
    String cores =
        cases
            .any()
            .usableCores()
            .map(
                count ->
                    " Beyond " + Numbers.exact(count) + " threads the machine is oversubscribed.")
            .orElse("");
    return cases.matching(own).isEmpty()
        ? List.of()
        : ChartBuilder.curves(
                cases.matching(own.or(result -> PARALLEL_CONTROL.matches(result.id()))).all(),
                ParallelReport::line,
                CaseResult::provider,
                "Threads",
                ParallelReport::workers,
                "Speed-up",
                this::speedUp)
            .withIdeal()
            .build(title, "Speed-up over one thread." + cores);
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
    return Amdahl.serialFraction(
        line.stream()
            .filter(result -> !isOversubscribed(result))
            .collect(
                Collectors.toMap(
                    ParallelReport::workers,
                    result -> speedUp(result).value(),
                    (first, again) -> first)));
  }

  private Optional<CaseResult> serial(CaseResult result) {
    return cases.of(benchmark(result)).like(result, WORKERS).where(WORKERS, "1").first();
  }

  private Interval speedUp(CaseResult result) {
    return Contrast.timesAsLong(serial(result), Optional.of(result), MEDIAN);
  }

  private double control(CaseResult result) {
    return cases
        .of(PARALLEL_CONTROL)
        .like(result)
        .first()
        .map(control -> speedUp(control).value())
        .orElse(Double.NaN);
  }

  private static String line(CaseResult result) {
    return benchmark(result).title()
        + Stream.of(BITS, PRIMES, PROVIDER)
            .filter(param -> param.isIn(result.id()))
            .map(
                param ->
                    ", "
                        + (param == PROVIDER
                            ? result.provider()
                            : result.get(param) + " " + param.label()))
            .collect(Collectors.joining())
        + (weakness(result).isEmpty() ? "" : " (insecure)");
  }

  private static String remark(CaseResult result) {
    return Stream.concat(
            Stream.of("oversubscribed").filter(unused -> isOversubscribed(result)),
            weakness(result).stream())
        .collect(Collectors.joining("; "));
  }

  private static Optional<String> weakness(CaseResult result) {
    return PARALLEL_CRT.matches(result.id())
        ? MultiPrimeSuite.weakness(result.id())
        : Optional.empty();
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
