package rsabench.analysis.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rsabench.analysis.stats.Sample;
import rsabench.results.Fork;

/** Finds the cases that were still getting faster while they were measured. */
final class ColdForkDetector {
  static final double TOLERANCE = 0.15;
  private static final int FEWEST_ITERATIONS = 4;
  private static final int FEWEST_PEERS = 3;

  /** More than a busy neighbour does: every fork of a group may be cold at once. */
  private static final double BEYOND_NOISE = 2;

  private ColdForkDetector() {}

  /**
   * A fork was cold if even its good early iterations were slower than its usual late ones, and the
   * forks that it took turns with did not change as much. Half a case's forks must have been.
   */
  static List<CaseResult> coldCases(List<CaseResult> results) {
    List<CaseResult> steadyWork = results.stream().filter(r -> !r.hasIndependentShots()).toList();
    Map<String, List<Double>> changesByGroup = new HashMap<>();
    for (CaseResult result : steadyWork) {
      for (Fork fork : result.forks()) {
        if (fork.group() != null) {
          changesByGroup
              .computeIfAbsent(fork.group(), unused -> new ArrayList<>())
              .add(earlyOverLate(result, fork));
        }
      }
    }
    return steadyWork.stream().filter(result -> wasCold(result, changesByGroup)).toList();
  }

  private static boolean wasCold(CaseResult result, Map<String, List<Double>> changes) {
    int cold = 0;
    for (Fork fork : result.forks()) {
      double[] peers =
          changes.getOrDefault(fork.group(), List.of()).stream().mapToDouble(c -> c).toArray();
      double machine = peers.length < FEWEST_PEERS ? 1 : Math.max(1, Sample.of(peers).median());
      if (earlyOverLate(result, fork) > Math.min(BEYOND_NOISE, (1 + TOLERANCE) * machine)) {
        cold++;
      }
    }
    return cold > 0 && 2 * cold >= result.forks().size();
  }

  private static double earlyOverLate(CaseResult result, Fork fork) {
    double[] turns = result.turns().values(fork, Statistic.MEDIAN);
    double[] times = result.isRate() ? Arrays.stream(turns).map(rate -> 1 / rate).toArray() : turns;
    if (times.length < FEWEST_ITERATIONS) {
      return 1;
    }
    return Sample.of(Arrays.copyOfRange(times, 0, times.length / 4)).percentile(10)
        / Sample.of(Arrays.copyOfRange(times, times.length / 2, times.length)).median();
  }
}
