package rsabench.analysis.gate;

import java.util.List;
import java.util.Optional;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.cases.YardstickRatio;
import rsabench.analysis.stats.Estimate;
import rsabench.results.Catalog;
import rsabench.results.Sides;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Yardstick;

/**
 * Takes the machine's speed out of ratios between two stored runs, by their yardsticks.
 *
 * @param units for each side, the yardstick's time that counts as 1
 * @param sameJvm whether the yardsticks ran on the same JDK with the same flags
 */
record MachineAdjustment(Sides<Double> units, boolean sameJvm) {
  /** Standard errors of a log ratio, for what the yardstick cannot explain. */
  private static final double ON_SAME_JVM = 0.01;

  private static final double ON_OTHER_JVM = 0.04;

  /** The same as shares of the adjustment: for work like the yardstick's, and for any other. */
  private static final double FOR_LIKE_WORK = 0.05;

  private static final double FOR_OTHER_WORK = 0.6;

  /** Empty unless both runs timed the same yardstick on the same kind of processor. */
  static Optional<MachineAdjustment> of(Sides<ResultSet> sets) {
    RunRecord first = sets.baseline().run();
    RunRecord second = sets.candidate().run();
    if (first == null
        || second == null
        || first.yardstick() == null
        || second.yardstick() == null) {
      return Optional.empty();
    }
    Sides<Yardstick> yardsticks = new Sides<>(first.yardstick(), second.yardstick());
    if (!yardsticks.map(Yardstick::work).areEqual()
        || !first.environment().cpu().equals(second.environment().cpu())) {
      return Optional.empty();
    }
    // A slower JDK or flag slows the yardstick too, and would be adjusted away. It slows
    // the fastest call just as much, so against that only the machine's slow spells remain.
    boolean sameJvm = yardsticks.map(Yardstick::jvm).areEqual();
    return Optional.of(
        new MachineAdjustment(yardsticks.map(each -> sameJvm ? 1 : each.fastest()), sameJvm));
  }

  /** Empty where the forks took turns anyway, one has no yardstick, or a token did the work. */
  Optional<Ratio> adjust(Sides<CaseResult> results, Ratio raw) {
    if (!results.stream().allMatch(YardstickRatio::isKnown)
        || raw.method() == Ratio.Method.BY_ROUND) {
      return Optional.empty();
    }
    Sides<Estimate> logs =
        Sides.of(side -> YardstickRatio.log(results.get(side), raw.statistic(), units.get(side)));
    double adjustment = logs.candidate().value() - logs.baseline().value() - raw.log().value();
    double share =
        Catalog.BUNDLED.isLikeYardstick(results.baseline().id()) ? FOR_LIKE_WORK : FOR_OTHER_WORK;
    // Other work interrupts long calls more than short ones, so nothing can adjust for it.
    // The interval, which is about two standard errors, gets all of the time lost.
    double interruptions =
        results.stream()
            .flatMap(result -> YardstickRatio.readings(result).stream())
            .filter(Yardstick.Reading::isBusy)
            .mapToDouble(reading -> Math.log(reading.slowdown()))
            .max()
            .orElse(0);
    double unexplained =
        Math.hypot(sameJvm ? ON_SAME_JVM : ON_OTHER_JVM, share * adjustment) + interruptions / 2;
    Estimate doubt = new Estimate(0, unexplained, Estimate.MANY_DEGREES);
    Estimate log = Estimate.sum(List.of(logs.candidate(), logs.baseline().times(-1), doubt));
    return Optional.of(new Ratio(raw.statistic(), Ratio.Method.OVER_YARDSTICK, log));
  }
}
