package rsabench.analysis.cases;

import rsabench.analysis.stats.Estimate;
import rsabench.analysis.stats.Interval;

/**
 * One case over another, with how it was made.
 *
 * @param log the logarithm of the ratio
 * @param pooled the same with the error that it has if both cases run the same code, which rests on
 *     more degrees of freedom
 */
public record Ratio(Statistic statistic, Method method, Estimate log, Estimate pooled) {
  public Ratio(Statistic statistic, Method method, Estimate log) {
    this(statistic, method, log, log);
  }

  public enum Method {
    /** The forks took turns, so that whatever the machine did to a round cancels. */
    BY_ROUND,
    /** The forks ran in pairs, one after the other. */
    BY_PAIR,
    /** From two independent estimates. */
    WELCH,
    /** The same, with each taken over its run's yardstick. */
    OVER_YARDSTICK
  }

  /** At 95%. */
  public Interval interval() {
    return interval(CaseResult.CONFIDENCE);
  }

  public Interval interval(double confidence) {
    return log.interval(confidence).exp();
  }

  /** False where a case has only a bare score. */
  public boolean hasError() {
    return !Double.isNaN(log.standardError());
  }

  public boolean isAdjusted() {
    return method == Method.OVER_YARDSTICK;
  }

  public Ratio inverse() {
    return new Ratio(statistic, method, log.times(-1), pooled.times(-1));
  }

  /** What the same spread would give from this many times the forks. */
  public Ratio withMoreData(double factor) {
    return new Ratio(statistic, method, log.withMoreData(factor), pooled.withMoreData(factor));
  }
}
