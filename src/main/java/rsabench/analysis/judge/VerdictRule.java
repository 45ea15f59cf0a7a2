package rsabench.analysis.judge;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.stats.Estimate;
import rsabench.analysis.stats.Interval;

/**
 * Decides a case from ratios of candidate time over baseline time.
 *
 * @param threshold the slowdown that counts, such as 0.05
 * @param confidence of the interval that has to clear the threshold
 * @param guard the chance, at one check, that one statistic of one unchanged case seems slower
 */
public record VerdictRule(double threshold, double confidence, double guard) {
  /** A case is judged only at these numbers of pairs: each check adds to the false alarms. */
  public static final List<Integer> PAIRS_AT_EACH_CHECK = List.of(3, 4, 5, 8, 12);

  public static final int FEWEST_PAIRS = Collections.min(PAIRS_AT_EACH_CHECK);
  public static final int MOST_PAIRS = Collections.max(PAIRS_AT_EACH_CHECK);

  public static final double USUAL_THRESHOLD = 0.05;

  /** The chance of any false alarm in a whole comparison. */
  public static final double FALSE_ALARMS = 0.05;

  /** A stall moves the mean and not the median, so its bound gets this many thresholds of room. */
  private static final int MEAN_ROOM = 3;

  /** Over all five checks, a slowdown right at the threshold then passes under 5 times in 100. */
  private static final double REPEATED_CONFIDENCE = 0.975;

  /** An interval beyond this ratio needs no guard, unless forks of unchanged code differ by 25%. */
  private static final double GROSS = 1.3;

  /** More than a shared machine's speed varies by. */
  private static final int SPEED_RANGE = 2;

  private static final int MOST_FORKS_WORTH_NAMING = 100;

  /** With the ratio that settled a case, or that keeps it open. */
  public record Decision(Verdict verdict, Ratio ratio) {}

  /** Whether a case seems so much slower that it must not pass, however unsure that is. */
  public static boolean isAlarming(double ratio) {
    // As it is printed.
    return Math.rint(100 * ratio) >= 100 * SPEED_RANGE;
  }

  /** Whether one time is further from another than any change of the machine's speed puts it. */
  public static boolean isOtherWork(double logRatio) {
    return Math.abs(logRatio) > Math.log(SPEED_RANGE * GROSS);
  }

  /** For a comparison that checks again as pairs come in. */
  public static VerdictRule repeated(double threshold, int cases) {
    return new VerdictRule(
        threshold, REPEATED_CONFIDENCE, share(cases) / PAIRS_AT_EACH_CHECK.size());
  }

  public static VerdictRule once(double threshold, int cases) {
    return new VerdictRule(threshold, CaseResult.CONFIDENCE, share(cases));
  }

  public VerdictRule at(double other) {
    return new VerdictRule(other, confidence, guard);
  }

  /**
   * The interval that decides. Among many cases some miss 1 by chance, so it reaches 1 unless a
   * stricter test, or the size of the change, shows that the code did change.
   */
  public Interval interval(Ratio ratio) {
    return awaitsPairs(ratio) ? reachingOne(guarded(ratio)) : guarded(ratio);
  }

  /**
   * Whether whole forks show a change that the machine could still have made. A shared core flips
   * between two speeds, and up to one pair in four gets the fast one for the baseline and the slow
   * one for the candidate. A few such pairs in a row agree closely, which deceives a t-test.
   */
  public boolean awaitsPairs(Ratio ratio) {
    if (ratio.method() != Ratio.Method.BY_PAIR
        || Math.pow(4, -ratio.log().degreesOfFreedom() - 1) <= guard) {
      return false;
    }
    Interval bounds = guarded(ratio);
    double least = Math.max(bounds.low(), 1 / bounds.high());
    return least > 1 + threshold && least < SPEED_RANGE;
  }

  private Interval guarded(Ratio ratio) {
    if (!Double.isFinite(ratio.log().value())) {
      return Interval.UNKNOWN;
    }
    if (!ratio.hasError()) {
      double value = Math.exp(ratio.log().value());
      return new Interval(value, value / SPEED_RANGE, value * SPEED_RANGE);
    }
    Interval plain = ratio.interval(confidence);
    Interval strict = ratio.pooled().interval(1 - 2 * guard);
    boolean changed =
        strict.low() > 0 || strict.high() < 0 || plain.low() > GROSS || plain.high() < 1 / GROSS;
    return changed ? plain : reachingOne(plain);
  }

  private static Interval reachingOne(Interval plain) {
    return new Interval(plain.value(), Math.min(1, plain.low()), Math.max(1, plain.high()));
  }

  /** The first ratio stands for the typical call. */
  public Decision decide(List<Ratio> ratios) {
    Predicate<Ratio> slower = ratio -> interval(ratio).low() > 1 + threshold;
    Predicate<Ratio> open =
        ratio -> awaitsPairs(ratio) || !(passingThreshold(ratios, ratio) < threshold);
    Predicate<Ratio> faster = ratio -> interval(ratio).high() < 1 / (1 + threshold);
    return first(ratios, Verdict.SLOWER, slower)
        .or(() -> first(ratios, Verdict.INCONCLUSIVE, ratio -> isAlarming(interval(ratio).value())))
        .or(() -> first(ratios, Verdict.INCONCLUSIVE, open))
        .or(() -> first(ratios, Verdict.FASTER, faster))
        .orElseGet(() -> new Decision(Verdict.SAME, ratios.get(0)));
  }

  /** The verdict that a log ratio would get if it were exact. */
  public Verdict leaning(double logRatio) {
    if (Math.abs(logRatio) <= Math.log1p(threshold)) {
      return Verdict.SAME;
    }
    return logRatio > 0 ? Verdict.SLOWER : Verdict.FASTER;
  }

  /**
   * Whether a log ratio from a quicker way of measuring may stand in for a trusted but noisy one. A
   * slowdown in the trusted one is never explained away. Other verdicts may differ only by its
   * noise, of which one pair shows none.
   */
  public boolean mayStandIn(double quick, Estimate trusted) {
    double apart = Math.abs(quick - trusted.value());
    Verdict truth = leaning(trusted.value());
    return leaning(quick) == truth
        ? apart < room()
        : truth != Verdict.SLOWER
            && apart < Math.min(room() / MEAN_ROOM, 2 * trusted.standardError());
  }

  /** How far two estimates of one log ratio may lie apart on a shared machine. */
  public double room() {
    return Math.log1p(MEAN_ROOM * Math.max(threshold, USUAL_THRESHOLD));
  }

  /** The least threshold at which no slowdown would be left open. */
  public double passingThreshold(List<Ratio> ratios) {
    return ratios.stream()
        .mapToDouble(ratio -> passingThreshold(ratios, ratio))
        .max()
        .orElseThrow();
  }

  /** How many forks a side would decide a case, if its ratios and spread held. */
  public OptionalInt forksToDecide(List<Ratio> ratios, int forks) {
    for (int more = forks + 1; more <= MOST_FORKS_WORTH_NAMING; more++) {
      double factor = (double) more / forks;
      List<Ratio> surer = ratios.stream().map(ratio -> ratio.withMoreData(factor)).toList();
      if (decide(surer).verdict() != Verdict.INCONCLUSIVE) {
        return OptionalInt.of(more);
      }
    }
    return OptionalInt.empty();
  }

  private double passingThreshold(List<Ratio> ratios, Ratio ratio) {
    Interval interval = interval(ratio);
    int room = ratio.statistic() == ratios.get(0).statistic() ? 1 : MEAN_ROOM;
    return Math.max(interval.value() - 1, (interval.high() - 1) / room);
  }

  private static Optional<Decision> first(
      List<Ratio> ratios, Verdict verdict, Predicate<Ratio> test) {
    return ratios.stream().filter(test).findFirst().map(ratio -> new Decision(verdict, ratio));
  }

  private static double share(int cases) {
    return FALSE_ALARMS / Statistic.values().length / Math.max(1, cases);
  }
}
