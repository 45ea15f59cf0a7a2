package rsabench.analysis;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import rsabench.results.Pairing;
import rsabench.stats.Estimate;
import rsabench.stats.Interval;

/**
 * Decides a case from the logarithm of candidate time over baseline time.
 *
 * @param threshold the slowdown that counts, such as 0.05
 * @param confidence of the interval that has to clear the threshold
 * @param guard the chance, at one look, that one statistic of one unchanged case seems slower
 */
record GateRule(double threshold, double confidence, double guard) {
  /** The chance of any false alarm in a whole comparison. */
  private static final double FALSE_ALARMS = 0.05;

  /** A stall moves the mean and not the median, so the mean gets this many thresholds of room. */
  private static final int MEAN_ROOM = 3;

  private static final int MOST_FORKS_WORTH_NAMING = 100;

  /** The statistic that settled a case, or that keeps it open. */
  record Decision(Verdict verdict, Statistic statistic, Estimate logRatio) {}

  /** For a comparison that looks again as pairs come in. */
  static GateRule repeated(double threshold, int cases) {
    return new GateRule(threshold, 0.96, share(cases) / Pairing.LOOKS.size());
  }

  static GateRule once(double threshold, int cases) {
    return new GateRule(threshold, CaseResult.CONFIDENCE, share(cases));
  }

  /** The first statistic stands for the typical call. */
  Decision decide(SortedMap<Statistic, Estimate> logRatios) {
    return first(logRatios, Verdict.SLOWER, (statistic, ratio) -> isBeyond(ratio))
        .or(
            () ->
                first(
                    logRatios,
                    Verdict.INCONCLUSIVE,
                    (statistic, ratio) ->
                        !(bounds(ratio).high() < 1 + threshold * room(logRatios, statistic))))
        .or(() -> first(logRatios, Verdict.FASTER, (statistic, ratio) -> isBeyond(ratio.times(-1))))
        .or(() -> first(logRatios, Verdict.SAME, (statistic, ratio) -> true))
        .orElseThrow();
  }

  Interval bounds(Estimate logRatio) {
    return logRatio.interval(confidence).exp();
  }

  /** The least threshold at which no slowdown would be left open. */
  double passingThreshold(SortedMap<Statistic, Estimate> logRatios) {
    return logRatios.entrySet().stream()
        .mapToDouble(each -> (bounds(each.getValue()).high() - 1) / room(logRatios, each.getKey()))
        .max()
        .orElseThrow();
  }

  /** How many forks a side would decide a case, if its ratios and spread held. */
  OptionalInt unitsToDecide(SortedMap<Statistic, Estimate> logRatios, int units) {
    return IntStream.rangeClosed(units + 1, MOST_FORKS_WORTH_NAMING)
        .filter(
            more -> {
              SortedMap<Statistic, Estimate> then = new TreeMap<>(logRatios);
              then.replaceAll((statistic, now) -> now.withMoreData((double) more / units));
              return decide(then).verdict() != Verdict.INCONCLUSIVE;
            })
        .findFirst();
  }

  private boolean isBeyond(Estimate logRatio) {
    return bounds(logRatio).low() > 1 + threshold && logRatio.interval(1 - 2 * guard).low() > 0;
  }

  private static int room(SortedMap<Statistic, Estimate> logRatios, Statistic statistic) {
    return statistic == logRatios.firstKey() ? 1 : MEAN_ROOM;
  }

  private static Optional<Decision> first(
      SortedMap<Statistic, Estimate> logRatios,
      Verdict verdict,
      BiPredicate<Statistic, Estimate> test) {
    return logRatios.entrySet().stream()
        .filter(each -> test.test(each.getKey(), each.getValue()))
        .findFirst()
        .map(each -> new Decision(verdict, each.getKey(), each.getValue()));
  }

  private static double share(int cases) {
    return FALSE_ALARMS / Statistic.values().length / Math.max(1, cases);
  }
}
