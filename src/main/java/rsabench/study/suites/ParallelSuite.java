package rsabench.study.suites;

import static java.util.stream.Collectors.joining;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Benchmark.PARALLEL_CONTROL;
import static rsabench.catalog.Benchmark.PARALLEL_CRT;
import static rsabench.catalog.Benchmark.PARALLEL_KEYGEN;
import static rsabench.catalog.Benchmark.SHARED_KEY;
import static rsabench.catalog.Benchmark.SPLIT_MOD_POW;
import static rsabench.catalog.Benchmark.SPLIT_MULTIPLY;
import static rsabench.catalog.Operation.KEYGEN;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.PRIMES;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.catalog.Param.WORKERS;
import static rsabench.text.Sentences.say;

import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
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
import rsabench.crypto.engine.MultiPrimeKey;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.SignatureScheme;
import rsabench.measure.plan.PlannedCase;
import rsabench.output.document.Block;
import rsabench.output.document.Cell;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.CaseId;

/** What more threads buy, beside what the machine itself gives for them. */
final class ParallelSuite extends Suite {
  private static final int MOST_WORKERS = 256;
  private static final int SAME_KEYS = 20;
  private static final List<Benchmark> ONE_OPERATION =
      List.of(PARALLEL_CRT, SPLIT_MOD_POW, SPLIT_MULTIPLY);
  private static final List<Benchmark> ON_KEYS = List.of(PARALLEL_KEYGEN, SHARED_KEY);
  private static final List<Benchmark> BENCHMARKS =
      Lists.concat(List.of(PARALLEL_CONTROL), ONE_OPERATION, ON_KEYS);

  ParallelSuite() {
    super(
        "parallel",
        "Split exponents, parallel CRT and prime search, and a shared key, on 1 to 8 threads",
        "How much faster RSA is with more threads");
  }

  @Override
  void addCases(Planner planner) {
    planner
        .numbers(WORKERS, 1, MOST_WORKERS, "1", "2", "4", "8")
        .numbers(PRIMES, 2, MultiPrimeKey.MOST_PRIMES, "2", "4", "8");
    planner.add(
        PARALLEL_CONTROL,
        id -> new PlannedCase(id, Duration.ofMillis(5), Duration.ZERO).inGroup(name()));
    planner.bits("4096").add(PARALLEL_CRT, id -> crt(id).inGroup(name()));
    planner
        .bits("2048")
        .add(SPLIT_MOD_POW, id -> RsaCases.signing(id, 2 + 2 * WORKERS.number(id)).inGroup(name()));
    planner.add(SPLIT_MULTIPLY, id -> RsaCases.signing(id, 8).inGroup(name()));
    planner.add(PARALLEL_KEYGEN, ParallelSuite::primeSearch);
    planner.add(SHARED_KEY, id -> RsaCases.signing(id, 12));
  }

  @Override
  public boolean covers(CaseId id) {
    return Benchmark.isAny(BENCHMARKS, id)
        && WORKERS.isNumber(id)
        && (!PARALLEL_CRT.matches(id) || (BITS.isNumber(id) && PRIMES.isNumber(id)));
  }

  @Override
  ReportPart report(CaseSet cases, List<RatioReference> references) {
    String search = say("suites/parallel-search", say("suites/multi-prime-insecure"));
    List<String> timed =
        List.of(say("suites/parallel-timed"), say("suites/parallel-split"), search);
    List<Block> answer = Lists.concat(List.of(new Note(opening(cases))), speedUps(cases));
    answer.addAll(chart(cases, "One operation on several threads", ONE_OPERATION));
    answer.addAll(chart(cases, "Key generation and a shared key", ON_KEYS));
    List<Section> sections =
        List.of(
            new Section(ANSWER, answer),
            Section.of("Serial fraction", serialFractions(cases))
                .explainedBy(say("suites/parallel-serial")),
            Section.ofNotes(WHAT_IS_TIMED, timed));
    Consumer<TableBuilder<CaseResult>> remarks =
        table -> table.text("Remark", ParallelSuite::remark);
    return GenericReport.statistics(cases.all(), references, own -> own.statistics(remarks))
        .after(sections);
  }

  private static PlannedCase crt(CaseId id) throws GeneralSecurityException {
    MultiPrimeKey.require(BITS.number(id), PRIMES.number(id));
    return MultiPrimeSuite.onOwnKeys(
        id, RsaCases.signing(id, 1).call().dividedBy(PRIMES.number(id)));
  }

  private static PlannedCase primeSearch(CaseId id) throws GeneralSecurityException {
    SignatureScheme.pss(BITS.number(id)).servedBy(CryptoProvider.JDK);
    return new PlannedCase(id, KEYGEN.roughRsaTime(BITS.number(id)), Duration.ofSeconds(2))
        .withTurns(SAME_KEYS);
  }

  private static String opening(CaseSet cases) {
    CaseSet fitting =
        cases.matching(r -> workers(r) > 1 && remark(r).isEmpty() && serial(cases, r).isPresent());
    if (fitting.isEmpty()) {
      return say("suites/parallel-no-answer");
    }
    List<CaseSet> groups = fitting.groupBy(result -> Param.isOnToken(result.id()));
    return groups.stream().map(group -> widest(cases, group)).collect(joining(" "));
  }

  private static String widest(CaseSet cases, CaseSet fitting) {
    int most = fitting.stream().mapToInt(ParallelSuite::workers).max().orElse(0);
    String speedUps =
        fitting.stream()
            .filter(result -> workers(result) == most)
            .map(r -> Cell.measured(speedUp(cases, r).value()).text() + " for " + line(r))
            .collect(joining("; "));
    return say("suites/parallel-answer", most, speedUps);
  }

  private static List<Table> speedUps(CaseSet cases) {
    List<CaseResult> rows = Lists.adjacent(cases.all(), ParallelSuite::line);
    return TableBuilder.of("Speed-up over one thread, with a 95% interval", rows)
        .text("Work", ParallelSuite::line)
        .count("Threads", "", ParallelSuite::workers)
        .time("Median", MEDIAN, Optional::of)
        .interval("Speed-up", row -> speedUp(cases, row))
        .measured("Efficiency", "", row -> speedUp(cases, row).value() / workers(row))
        .measured("Share of the control's speed-up", "", row -> shareOfControl(cases, row))
        .text("Remark", ParallelSuite::remark)
        .buildKnown();
  }

  private static List<Figure> chart(CaseSet cases, String title, List<Benchmark> shown) {
    Predicate<CaseResult> own = r -> shown.contains(benchmark(r)) && serial(cases, r).isPresent();
    if (cases.matching(own).isEmpty()) {
      return List.of();
    }
    CaseSet rows = cases.matching(own.or(r -> PARALLEL_CONTROL.matches(r.id())));
    String cores = cases.any().usableCores().map(Numbers::exact).orElse("");
    Function<CaseResult, String> line = ParallelSuite::line;
    return ChartBuilder.curves(
            rows.all(), line, "Threads", ParallelSuite::workers, "Speed-up", r -> speedUp(cases, r))
        .inColoursOf(rows.groupBy(line))
        .withIdeal()
        .build(title, say("suites/parallel-chart", cores));
  }

  private static List<Table> serialFractions(CaseSet cases) {
    String title = "Amdahl's law, fitted to the rows that are not oversubscribed";
    return TableBuilder.of(title, cases.groupBy(ParallelSuite::line))
        .text("Work", line -> line(line.any()))
        .measured("Serial fraction", "", line -> serialFraction(cases, line))
        .buildKnown();
  }

  private static double serialFraction(CaseSet cases, CaseSet line) {
    Map<Integer, Double> speedUps = new HashMap<>();
    for (CaseResult result : line.matching(each -> !isOversubscribed(each)).all()) {
      speedUps.putIfAbsent(workers(result), speedUp(cases, result).value());
    }
    return Amdahl.serialFraction(speedUps);
  }

  private static Optional<CaseResult> serial(CaseSet cases, CaseResult result) {
    return cases.of(benchmark(result)).counterpart(WORKERS, "1").apply(result);
  }

  private static Interval speedUp(CaseSet cases, CaseResult result) {
    return Contrast.timesAsLong(serial(cases, result), Optional.of(result), MEDIAN);
  }

  private static double shareOfControl(CaseSet cases, CaseResult result) {
    CaseSet control = cases.of(PARALLEL_CONTROL).like(result);
    return control.isEmpty()
        ? Double.NaN
        : speedUp(cases, result).value() / speedUp(cases, control.any()).value();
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
