package rsabench.analysis.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import rsabench.analysis.stats.Estimate;
import rsabench.analysis.stats.Sample;
import rsabench.results.Fork;
import rsabench.results.run.Yardstick;

/** The cases of one input, for what each can learn from the others. */
final class Siblings {
  /** Two cases have only their own ratio to learn from. */
  private static final int FEWEST_IN_A_TEAM = 3;

  private final List<CaseResult> all = new ArrayList<>();
  private final Map<String, Optional<FullSpeed>> speeds = new HashMap<>();
  private final Map<Object, Double> errors = new HashMap<>();

  void add(CaseResult result) {
    all.add(result);
  }

  /** Of the machine that measured this case. Each shard may have had another. */
  synchronized Optional<FullSpeed> fullSpeed(CaseResult result) {
    return speeds.computeIfAbsent(result.shard(), this::fullSpeedOfShard);
  }

  /** The usual standard error of a log time among those that took turns with it, or 0. */
  synchronized double errorOfTimes(CaseResult result, Statistic statistic) {
    return typical(
        result, List.of("time", statistic), (each, next) -> each.ownLogEstimate(statistic));
  }

  /** The same for the log ratio of two of them. */
  synchronized double errorOfRatios(CaseResult result, Statistic statistic) {
    return typical(
        result, List.of("ratio", statistic), (each, next) -> Contrast.own(each, next, statistic));
  }

  private double typical(
      CaseResult result, Object kind, BiFunction<CaseResult, CaseResult, Estimate> estimate) {
    List<String> groups = groups(result);
    if (groups.size() < 2 || result.hasIndependentShots()) {
      return 0;
    }
    return errors.computeIfAbsent(
        List.of(kind, groups),
        unused -> {
          List<CaseResult> team = new ArrayList<>(all);
          team.removeIf(each -> each.hasIndependentShots() || !groups(each).equals(groups));
          if (team.size() < FEWEST_IN_A_TEAM) {
            return 0.0;
          }
          double[] own = new double[team.size()];
          Arrays.setAll(
              own,
              i -> estimate.apply(team.get(i), team.get((i + 1) % own.length)).standardError());
          return Sample.of(own).median();
        });
  }

  private Optional<FullSpeed> fullSpeedOfShard(String shard) {
    Set<Yardstick.Reading> readings = Collections.newSetFromMap(new IdentityHashMap<>());
    for (CaseResult each : all) {
      if (each.shard().equals(shard)) {
        readings.addAll(YardstickRatio.readings(each));
      }
    }
    return FullSpeed.of(readings);
  }

  private static List<String> groups(CaseResult result) {
    return result.forks().stream().map(Fork::group).filter(Objects::nonNull).toList();
  }
}
