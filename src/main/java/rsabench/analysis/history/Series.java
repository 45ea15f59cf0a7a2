package rsabench.analysis.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import rsabench.analysis.cases.MachineAdjustment;
import rsabench.analysis.stats.Sample;
import rsabench.results.Basis;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.Unit;
import rsabench.results.run.Processor;

/**
 * One case over the runs that have it, as far as their scores can be compared.
 *
 * @param runs for each point, the index of its run
 * @param logs of its times, with the machine's speed taken out where that is known
 */
record Series(CaseId id, List<Integer> runs, List<Double> logs, Unit unit, boolean adjusted) {
  static List<Series> of(List<Snapshot> all) {
    double[] units = yardstickUnits(all);
    Set<CaseId> ids = new LinkedHashSet<>();
    all.forEach(run -> ids.addAll(run.points().keySet()));
    List<Series> series = new ArrayList<>();
    for (CaseId id : ids) {
      stretches(id, all).forEach(runs -> series.add(of(id, runs, all, units)));
    }
    return series;
  }

  /** A copy of its logs. */
  double[] values() {
    return logs.stream().mapToDouble(log -> log).toArray();
  }

  /** With NaN for each of so many runs that lacks it. */
  double[] inEachOf(int count) {
    double[] all = new double[count];
    Arrays.fill(all, Double.NaN);
    for (int i = 0; i < runs.size(); i++) {
      all[runs.get(i)] = logs.get(i);
    }
    return all;
  }

  int lastRun() {
    return runs.get(runs.size() - 1);
  }

  /** For each run, or NaN. */
  private static double[] yardstickUnits(List<Snapshot> all) {
    // Sorted once here, so that no run's percentile has to sort again.
    List<Processor> known =
        all.stream()
            .map(Snapshot::processor)
            .filter(each -> Double.isFinite(each.fastest()))
            .sorted(Comparator.comparingDouble(Processor::fastest))
            .toList();
    double[] units = new double[all.size()];
    for (int run = 0; run < units.length; run++) {
      Stream<Processor> alike =
          known.stream().filter(all.get(run).processor()::sharesBestSpeedWith);
      units[run] = MachineAdjustment.unit(alike.mapToDouble(Processor::fastest).toArray());
    }
    return units;
  }

  /** A new one starts where the batch size or the unit changes. */
  private static List<List<Integer>> stretches(CaseId id, List<Snapshot> all) {
    List<List<Integer>> stretches = new ArrayList<>();
    Basis last = null;
    for (int run = 0; run < all.size(); run++) {
      Snapshot.Point point = all.get(run).points().get(id);
      if (point != null) {
        if (last == null || last.obstacle(point.basis()).isPresent()) {
          stretches.add(new ArrayList<>());
        }
        stretches.get(stretches.size() - 1).add(run);
        last = point.basis();
      }
    }
    return stretches;
  }

  private static Series of(CaseId id, List<Integer> runs, List<Snapshot> all, double[] units) {
    List<Snapshot.Point> points =
        runs.stream().map(i -> requireNonNull(all.get(i).points().get(id))).toList();
    double[] logs = points.stream().mapToDouble(Snapshot.Point::log).toArray();
    double[] machine = new double[logs.length];
    for (int i = 0; i < machine.length; i++) {
      machine[i] = points.get(i).logYardstick() - Math.log(units[runs.get(i)]);
    }
    double usual = RunClusters.median(Arrays.stream(machine));
    // A run without a yardstick is taken to have met the usual machine.
    Arrays.setAll(machine, i -> Double.isFinite(machine[i]) ? machine[i] - usual : 0);
    double share = Catalog.BUNDLED.isLikeYardstick(id) ? 1 : share(logs, machine);
    Arrays.setAll(logs, i -> logs[i] - share * machine[i]);
    boolean adjusted = Double.isFinite(usual) && share > 0;
    return new Series(
        id, runs, Arrays.stream(logs).boxed().toList(), points.get(0).basis().unit(), adjusted);
  }

  /**
   * How much of the yardstick's change a case follows, from 0 to 1. It is the weighted median over
   * neighbouring runs, which a step in the case itself cannot move.
   */
  private static double share(double[] logs, double[] machine) {
    double[] slopes = new double[logs.length - 1];
    long[] weights = new long[slopes.length];
    for (int i = 0; i < slopes.length; i++) {
      double move = machine[i + 1] - machine[i];
      slopes[i] = (logs[i + 1] - logs[i]) / move;
      // Where the yardstick stood still, the weight is 0 and the slope is left out.
      weights[i] = Math.round(1e4 * Math.abs(move));
    }
    double median = Sample.weighted(slopes, weights).median();
    return median > 0 ? Math.min(1, median) : 0;
  }
}
