package rsabench.analysis.cases;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import rsabench.analysis.stats.Estimate;
import rsabench.analysis.stats.Interval;
import rsabench.analysis.stats.Sample;
import rsabench.results.Catalog;
import rsabench.results.Sides;
import rsabench.results.run.Processor;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Yardstick;

/** The one correction by the yardstick, which takes the speed of the machine out of a time. */
public final class MachineAdjustment {
  /** Standard errors of a log ratio, for what the yardstick cannot explain. */
  private static final double ON_SAME_JVM = 0.01;

  private static final double ON_OTHER_JVM = 0.04;

  /** The same as shares of the adjustment: for work like the yardstick's, and for any other. */
  private static final double FOR_LIKE_WORK = 0.05;

  private static final double FOR_OTHER_WORK = 0.6;

  private MachineAdjustment() {}

  /**
   * The yardstick's time that counts as 1 in each of some runs, in microseconds.
   *
   * <p>A slower JDK, flag or processor slows the yardstick too, and would be adjusted away. It
   * slows the fastest call just as much, so against that only the machine's slow spells remain.
   *
   * @param fastestCalls of the runs that have this run's processor, JDK and flags
   */
  public static double unit(double... fastestCalls) {
    return Sample.of(fastestCalls).percentile(25);
  }

  /** The log of how much slower than that unit the machine was beside a case, or NaN. */
  public static double slowness(CaseResult result, Statistic statistic, double unit) {
    return YardstickRatio.isKnown(result)
        ? Math.log(result.value(statistic)) - YardstickRatio.log(result, statistic, unit).value()
        : Double.NaN;
  }

  /**
   * The mean time without what other work added on a busy machine. That work may be there in
   * production too, so the interval still reaches the time that was measured.
   */
  public static Interval undisturbedMean(CaseResult result) {
    Interval mean = result.interval(Statistic.MEAN);
    double lost =
        YardstickRatio.readings(result).stream()
            .mapToDouble(reading -> reading.isBusy() ? reading.slowdown() : 1)
            .average()
            .orElse(1);
    return YardstickRatio.isKnown(result)
        ? new Interval(mean.value() / lost, mean.low() / lost, mean.high())
        : mean;
  }

  /** Whether other work took the processor while a case was measured. */
  public static boolean wasBusy(CaseResult result) {
    return YardstickRatio.readings(result).stream().anyMatch(Yardstick.Reading::isBusy);
  }

  /**
   * The ratio of one case in two runs. Empty unless both timed the same yardstick on the same kind
   * of processor, and where the forks took turns anyway.
   */
  static Optional<Ratio> adjusted(Sides<CaseResult> results, Ratio raw) {
    if (!results.stream().allMatch(YardstickRatio::isKnown) || raw.method() != Ratio.Method.WELCH) {
      return Optional.empty();
    }
    Sides<RunRecord> runs = results.map(result -> result.run().orElseThrow());
    Sides<Yardstick> yardsticks = runs.map(run -> requireNonNull(run.yardstick()));
    Sides<Processor> processors = runs.map(Processor::of);
    if (!yardsticks.map(Yardstick::work).areEqual()
        || processors.baseline().differsFrom(processors.candidate())
        || (runs.map(RunRecord::id).areEqual() && runs.baseline().pairing() != null)) {
      return Optional.empty();
    }

    boolean sameJvm = yardsticks.map(Yardstick::jvm).areEqual();
    Sides<Double> units = yardsticks.map(each -> sameJvm ? 1 : unit(each.fastest()));
    Sides<Estimate> logs =
        Sides.of(side -> YardstickRatio.log(results.get(side), raw.statistic(), units.get(side)));
    double adjustment = logs.candidate().value() - logs.baseline().value() - raw.log().value();
    // Another processor does not speed up all arithmetic alike.
    boolean follows =
        !processors.baseline().seemsToDifferFrom(processors.candidate())
            && Catalog.BUNDLED.isLikeYardstick(results.baseline().id());
    double share = follows ? FOR_LIKE_WORK : FOR_OTHER_WORK;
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
    Estimate doubt = Estimate.around(unexplained);
    Estimate log = Estimate.sum(List.of(logs.candidate(), logs.baseline().times(-1), doubt));
    return Optional.of(new Ratio(raw.statistic(), Ratio.Method.OVER_YARDSTICK, log));
  }
}
