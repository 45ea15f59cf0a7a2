package rsabench.papers;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rsabench.analysis.Statistic;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.results.CaseId;
import rsabench.stats.Interval;
import rsabench.suites.Suites;

/** An exponent divided among threads. */
final class Ayub implements Paper {
  private static final List<Integer> THREADS = List.of(1, 2, 4, 8);
  private static final String INPUT = "528733642850100297336123456789018";
  private static final String OTHER_INPUT = "ParallelRSA";
  private static final int RUNS = 3;
  private static final int TURNS = 20;

  /** With less efficiency than this on pure arithmetic, the machine lacks the cores for a test. */
  private static final double LEAST_EFFICIENCY = 0.6;

  /** What is run on each number of threads. */
  private enum Work {
    WORKLOAD,
    OTHER,
    CONTROL,
    MULTIPLYING;

    CaseId on(int threads) {
      String workers = Integer.toString(threads);
      return switch (this) {
        case WORKLOAD, OTHER ->
            Suites.sampled(
                "DoubleRsa.roundTrip",
                Map.of(
                    "bits",
                    "1024",
                    "input",
                    this == WORKLOAD ? INPUT : OTHER_INPUT,
                    "workers",
                    workers));
        case CONTROL -> Suites.sampled("ParallelControl.arithmetic", Map.of("workers", workers));
        case MULTIPLYING ->
            Suites.sampled("SplitExponent.multiply", Map.of("bits", "1024", "workers", workers));
      };
    }
  }

  @Override
  public String name() {
    return "ayub-2019";
  }

  @Override
  public Plan plan() {
    List<Plan> plans = new ArrayList<>();
    for (int threads : THREADS) {
      PlannedCase workload =
          new PlannedCase(
              Work.WORKLOAD.on(threads),
              Duration.ofMillis(20L * threads),
              Duration.ofMillis(300),
              Duration.ZERO);
      plans.add(
          Plan.of(workload.taking(workload.effort().withForks(usual -> Math.max(usual, RUNS)))));
      if (threads <= 2) {
        plans.add(
            Plan.of(
                new PlannedCase(
                    Work.OTHER.on(threads),
                    Duration.ofMillis(10),
                    workload.setUp(),
                    Duration.ZERO)));
      }
      Stream.of(Work.CONTROL, Work.MULTIPLYING)
          .forEach(way -> plans.add(Suites.plan(way.on(threads))));
    }
    return Plan.joined(plans)
        .map(each -> each.beside(name()).taking(each.effort().withTurns(TURNS)));
  }

  @Override
  public List<Block> exhibits(Measured measured) {
    List<List<String>> published = files().table("table2");
    Sheet why =
        new Sheet(
            "Not in the paper: speed-up of the medians, beside what the machine gave",
            "Threads",
            "The workload, with modPow",
            "One small exponent, multiplying",
            "Control: pure arithmetic",
            "Enough cores");
    for (int threads : THREADS) {
      why.add(
          threads,
          Measured.cell(speedUp(measured, Work.WORKLOAD, threads)),
          Measured.cell(speedUp(measured, Work.MULTIPLYING, threads)),
          Measured.cell(speedUp(measured, Work.CONTROL, threads)),
          hasCores(measured, threads) ? "yes" : "no");
    }
    return List.of(
        Sheet.beside(
            "Table II: encrypting and decrypting the input",
            published,
            1,
            row -> List.of(row(measured, THREADS.get(row)))),
        Plot.lines("Threads", THREADS, "Speed-up or efficiency (ratio)")
            .with("Paper: speed-up", i -> Plot.printed(published, i, 5))
            .with("Paper: efficiency", i -> Plot.printed(published, i, 6))
            .with("Here: speed-up", i -> speedUp(measured, Work.WORKLOAD, THREADS.get(i)))
            .with("Here: efficiency", i -> efficiency(measured, THREADS.get(i)))
            .with(
                "Here: speed-up of the control",
                i -> speedUp(measured, Work.CONTROL, THREADS.get(i)))
            .figure(this, "Figure 1: speed-up and efficiency"),
        why.table());
  }

  @Override
  public Map<String, Evidence> evidence(Measured measured) {
    Map<String, Evidence> found = new HashMap<>();
    Map.of("1", 8, "2a", 2, "2b", 4, "2c", 8, "5a", 2)
        .forEach(
            (claim, threads) ->
                found.put(claim, on(measured, threads, speedUp(measured, Work.WORKLOAD, threads))));
    List<Integer> testable =
        THREADS.stream().filter(threads -> threads > 1 && hasCores(measured, threads)).toList();
    found.put(
        "2d",
        on(
            measured,
            2,
            Interval.greatest(testable.stream().map(threads -> efficiency(measured, threads)))));
    found.put(
        "3",
        on(
            measured,
            2,
            Interval.greatest(
                testable.stream()
                    .map(
                        threads ->
                            measured
                                .ratio(
                                    Work.WORKLOAD.on(threads / 2),
                                    Work.WORKLOAD.on(threads),
                                    Statistic.MEDIAN)
                                .times(0.5)))));
    found.put(
        "4a", Evidence.of(measured.ratio(Work.WORKLOAD.on(1), Work.OTHER.on(1), Statistic.MEDIAN)));
    found.put(
        "4b",
        on(
            measured,
            2,
            speedUp(measured, Work.OTHER, 2).over(speedUp(measured, Work.WORKLOAD, 2))));
    found.put("5b", on(measured, 2, speedUp(measured, Work.MULTIPLYING, 2)));
    return found;
  }

  private static Sheet.Ours row(Measured measured, int threads) {
    CaseId id = Work.WORKLOAD.on(threads);
    double[] runs =
        measured.find(id).map(result -> result.forkValues(Statistic.MEDIAN)).orElse(new double[0]);
    List<Cell> cells = new ArrayList<>();
    IntStream.range(0, RUNS)
        .forEach(
            run ->
                cells.add(
                    run < runs.length
                        ? Cell.measured(runs[run] * Measured.MILLIS)
                        : Measured.NOT_MEASURED));
    double speedUp = average(measured, 1) / average(measured, threads);
    Stream.of(average(measured, threads) * Measured.MILLIS, speedUp, speedUp / threads)
        .forEach(figure -> cells.add(measured.cell(id, figure)));
    return new Sheet.Ours(hasCores(measured, threads) ? "Here" : "Here, short of cores", cells);
  }

  private static double average(Measured measured, int threads) {
    return measured.value(
        Work.WORKLOAD.on(threads),
        result ->
            Arrays.stream(result.forkValues(Statistic.MEDIAN))
                .limit(RUNS)
                .average()
                .orElse(Double.NaN));
  }

  private static Evidence on(Measured measured, int threads, Interval value) {
    return speedUp(measured, Work.CONTROL, threads).value() < LEAST_EFFICIENCY * threads
        ? new Evidence(value, "the machine did not give " + threads + " cores")
        : Evidence.of(value);
  }

  private static boolean hasCores(Measured measured, int threads) {
    return speedUp(measured, Work.CONTROL, threads).value() >= LEAST_EFFICIENCY * threads;
  }

  private static Interval efficiency(Measured measured, int threads) {
    return speedUp(measured, Work.WORKLOAD, threads).times(1.0 / threads);
  }

  private static Interval speedUp(Measured measured, Work way, int threads) {
    return measured.ratio(way.on(1), way.on(threads), Statistic.MEDIAN);
  }
}
