package rsabench.analysis.cases;

import static rsabench.analysis.cases.Statistic.MEDIAN;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import rsabench.analysis.stats.Estimate;
import rsabench.analysis.stats.Interval;
import rsabench.results.Catalog;
import rsabench.results.Mode;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Yardstick;

/**
 * The best speed that a machine reached during a run, by its yardstick. A shared machine spends a
 * changing share of each day below it, so times at this speed repeat where medians do not.
 *
 * @param level the yardstick's fastest call, in microseconds
 * @param held the fastest that it was for several whole rounds
 * @param typical its median round
 */
public record FullSpeed(double level, double held, double typical) {
  private static final int ROUNDS_THAT_HOLD = 5;

  /** One call that is further than this from any whole round may not be the best level. */
  private static final double MOST_GAP = 0.10;

  /**
   * What lies between two days, and no single run can see. It was the root mean square over six
   * pairs of runs, in two of which the host's own best speed had changed. They share some runs, and
   * it is no surer than they make it.
   */
  private static final Estimate BETWEEN_DAYS = new Estimate(0, 0.05, 5);

  /** A case that follows the yardstick comes this near to its own fastest call, at the other's. */
  private static final double MOST_FROM_FASTEST_CALL = 0.12;

  /** Absent where the run has no yardstick. */
  static Optional<FullSpeed> of(Collection<Yardstick.Reading> readings) {
    double level = Double.POSITIVE_INFINITY;
    List<Double> rounds = new ArrayList<>();
    for (Yardstick.Reading reading : readings) {
      level = Math.min(level, reading.fastest());
      rounds.addAll(reading.medians());
    }
    if (rounds.size() < ROUNDS_THAT_HOLD) {
      return Optional.empty();
    }
    Collections.sort(rounds);
    return Optional.of(
        new FullSpeed(level, rounds.get(ROUNDS_THAT_HOLD - 1), rounds.get(rounds.size() / 2)));
  }

  /** The {@link #share} of a whole input. NaN too where its shards had machines of their own. */
  public static double shareIn(ResultSet results) {
    RunRecord run = results.run();
    if (run == null
        || run.yardstick() == null
        || run.cases().stream().anyMatch(each -> each.notes().containsKey(CaseStatus.SHARD))) {
      return Double.NaN;
    }
    return of(run.yardstick().groups().values()).map(FullSpeed::share).orElse(Double.NaN);
  }

  /** Whether the yardstick is known to follow a case, and took turns with it. */
  static boolean appliesTo(CaseResult result) {
    return result.id().mode() == Mode.SAMPLE_TIME
        && result.id().threads() == 1
        && Catalog.BUNDLED.isLikeYardstick(result.id())
        && YardstickRatio.isKnown(result);
  }

  boolean isKnown() {
    return gap() <= MOST_GAP;
  }

  /** The machine's typical speed as a share of its full speed, or NaN. */
  double share() {
    return isKnown() ? level / typical : Double.NaN;
  }

  /** A case's typical call at this speed, in seconds, with bounds that hold for another day. */
  Interval timeOf(CaseResult result) {
    if (!isKnown() || !appliesTo(result)) {
      return Interval.UNKNOWN;
    }
    Estimate time = YardstickRatio.log(result, MEDIAN, level);
    // The best level may have come only in another group's rounds.
    double beside =
        YardstickRatio.readings(result).stream()
            .mapToDouble(Yardstick.Reading::fastest)
            .min()
            .orElseThrow();
    double expected = time.value() + Math.log(beside / level);
    if (Math.abs(expected - Math.log(result.seconds(Summary::min))) > MOST_FROM_FASTEST_CALL) {
      return Interval.UNKNOWN;
    }
    return Estimate.sum(List.of(time, BETWEEN_DAYS, Estimate.around(gap() / 2)))
        .interval(CaseResult.CONFIDENCE)
        .exp();
  }

  private double gap() {
    return Math.log(held / level);
  }
}
