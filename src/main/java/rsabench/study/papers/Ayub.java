package rsabench.study.papers;

import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.analysis.stats.Interval.greatest;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.WORKERS;
import static rsabench.study.papers.PaperResults.MILLIS;
import static rsabench.text.Sentences.say;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Param;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.output.document.Cell;
import rsabench.output.document.Table;
import rsabench.results.CaseId;
import rsabench.study.papers.PublishedTable.Ours;
import rsabench.study.suites.Suites;

/** An exponent divided among threads. */
final class Ayub extends Paper {
  private static final List<Integer> THREADS = List.of(1, 2, 4, 8);
  private static final String INPUT = "528733642850100297336123456789018";
  private static final String OTHER_INPUT = "ParallelRSA";
  private static final int RUNS = 3;
  private static final int TURNS = 20;

  /** With less efficiency than this on pure arithmetic, the machine lacks the cores for a test. */
  private static final double LEAST_EFFICIENCY = 0.6;

  private static final Work WORKLOAD = new Work(Benchmark.DOUBLE_RSA, INPUT);
  private static final Work OTHER = new Work(Benchmark.DOUBLE_RSA, OTHER_INPUT);
  private static final Work CONTROL = new Work(Benchmark.PARALLEL_CONTROL, OTHER_INPUT);
  private static final Work MULTIPLYING = new Work(Benchmark.SPLIT_MULTIPLY, OTHER_INPUT);

  /** What is run on each number of threads. */
  private record Work(Benchmark benchmark, String input) {
    CaseId on(int threads) {
      return benchmark.id(Map.of(BITS, 1024, Param.INPUT, input, WORKERS, threads));
    }
  }

  Ayub() {
    super("ayub-2019");
  }

  @Override
  Plan plan() {
    List<Plan> plans = new ArrayList<>();
    Duration setUp = Duration.ofMillis(300);
    for (int threads : THREADS) {
      PlannedCase workload =
          new PlannedCase(WORKLOAD.on(threads), Duration.ofMillis(20L * threads), setUp);
      plans.add(Plan.of(workload.withForks(usual -> Math.max(usual, RUNS))));
      if (threads <= 2) {
        plans.add(Plan.of(new PlannedCase(OTHER.on(threads), Duration.ofMillis(10), setUp)));
      }
      plans.add(Suites.plan(CONTROL.on(threads)));
      plans.add(Suites.plan(MULTIPLYING.on(threads)));
    }
    return Plan.joined(plans).map(each -> each.inGroup(name).withTurns(TURNS));
  }

  @Override
  void addTablesAndFigures(PaperResults measured, PaperSection section) {
    PublishedTable published = table("table2");
    Function<Work, Function<Integer, Cell>> median =
        work -> threads -> measured.millis(work.on(threads), Summary::median);
    Function<Work, Function<Integer, Cell>> speedUp =
        work -> threads -> PaperResults.cell(speedUp(measured, work, threads));
    Table why =
        TableBuilder.of(say("papers/speed-ups"), THREADS)
            .count("Threads", "", threads -> threads)
            .cells("The workload, with modPow", "", speedUp.apply(WORKLOAD))
            .cells("The same, on 11 characters", "", speedUp.apply(OTHER))
            .cells("A small exponent, by multiplying", "", speedUp.apply(MULTIPLYING))
            .cells("Control: pure arithmetic", "", speedUp.apply(CONTROL))
            .cells("Median on 33 characters", "ms", median.apply(WORKLOAD))
            .cells("Median on 11 characters", "ms", median.apply(OTHER))
            .text("Enough cores", threads -> hasCores(measured, threads) ? "yes" : "no")
            .build();
    ChartBuilder chart =
        ChartBuilder.lines("Threads", THREADS, "Speed-up or efficiency (ratio)")
            .series("Paper: speed-up", i -> published.number(i, 5))
            .series("Paper: efficiency", i -> published.number(i, 6))
            .series("Here: speed-up", i -> speedUp(measured, WORKLOAD, THREADS.get(i)))
            .series("Here: efficiency", i -> efficiency(measured, THREADS.get(i)))
            .series(
                "Here: speed-up of the control", i -> speedUp(measured, CONTROL, THREADS.get(i)));
    IntFunction<List<Ours>> ours = row -> List.of(row(measured, THREADS.get(row)));
    section.table("Table II", published.beside("encrypting and decrypting the input", 1, ours));
    section.figure("Figure 1", "speed-up and efficiency", chart);
    section.table(why);
  }

  @Override
  Map<String, ClaimEvidence> evidence(PaperResults measured) {
    Map<String, ClaimEvidence> found = new HashMap<>();
    IntFunction<ClaimEvidence> speedUp =
        threads -> on(measured, threads, speedUp(measured, WORKLOAD, threads));
    Map.of("1", 8, "2a", 2, "2b", 4, "2c", 8, "5a", 2)
        .forEach((claim, threads) -> found.put(claim, speedUp.apply(threads)));
    List<Integer> testable =
        THREADS.stream().filter(threads -> threads > 1 && hasCores(measured, threads)).toList();
    Function<Integer, Interval> doubling =
        threads -> measured.ratio(WORKLOAD.on(threads / 2), WORKLOAD.on(threads));
    Interval efficiency = greatest(testable.stream().map(each -> efficiency(measured, each)));
    found.put("2d", on(measured, 2, efficiency));
    found.put("3", on(measured, 2, greatest(testable.stream().map(doubling)).times(0.5)));
    found.put("4a", ClaimEvidence.of(measured.ratio(WORKLOAD.on(1), OTHER.on(1))));
    Interval other = speedUp(measured, OTHER, 2);
    found.put("4b", on(measured, 2, other.over(speedUp(measured, WORKLOAD, 2))));
    found.put("5b", on(measured, 2, speedUp(measured, MULTIPLYING, 2)));
    return found;
  }

  /** The table of speed-ups shows the very ratios that the claims use. */
  @Override
  PaperResults asTabled(PaperResults measured) {
    return measured;
  }

  private static Ours row(PaperResults measured, int threads) {
    CaseId id = WORKLOAD.on(threads);
    double[] runs = runs(measured, threads);
    List<Cell> cells = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      cells.add(run < runs.length ? Cell.measured(runs[run] * MILLIS) : Cell.NOT_MEASURED);
    }
    double speedUp = average(measured, 1) / average(measured, threads);
    Stream.of(average(measured, threads) * MILLIS, speedUp, speedUp / threads)
        .forEach(figure -> cells.add(measured.cell(id, figure)));
    return new Ours(hasCores(measured, threads) ? "Here" : "Here, with too few cores", cells);
  }

  private static double average(PaperResults measured, int threads) {
    return Arrays.stream(runs(measured, threads)).limit(RUNS).average().orElse(Double.NaN);
  }

  private static double[] runs(PaperResults measured, int threads) {
    return measured
        .find(WORKLOAD.on(threads))
        .map(each -> each.forkValues(MEDIAN))
        .orElse(new double[0]);
  }

  private static ClaimEvidence on(PaperResults measured, int threads, Interval value) {
    return speedUp(measured, CONTROL, threads).value() < LEAST_EFFICIENCY * threads
        ? new ClaimEvidence(value, "this machine did not have " + threads + " free cores")
        : ClaimEvidence.of(value);
  }

  private static boolean hasCores(PaperResults measured, int threads) {
    return speedUp(measured, CONTROL, threads).value() >= LEAST_EFFICIENCY * threads;
  }

  private static Interval efficiency(PaperResults measured, int threads) {
    return speedUp(measured, WORKLOAD, threads).times(1.0 / threads);
  }

  private static Interval speedUp(PaperResults measured, Work way, int threads) {
    return measured.ratio(way.on(1), way.on(threads));
  }
}
