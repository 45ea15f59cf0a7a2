package rsabench.analysis.cases;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.stats.Sample;
import rsabench.results.Iteration;
import rsabench.results.Metric;
import rsabench.results.Unit;

/**
 * A metric in a few numbers, in its file's unit: from raw data where there is some, else as the
 * file states them. What neither tells is NaN.
 *
 * @param tailShare the share of the variance that the slowest 1% make
 * @param tick the step of the timer, as the values around the median show it, or 0
 * @param percentiles by rank, from 0 to 100
 */
public record Summary(
    @Nullable Long n,
    double mean,
    double sd,
    double tailShare,
    double tick,
    Map<Double, Double> percentiles) {
  /** In seconds. A tick of 41.7 ns reads as 41 or 42, which are one level. */
  private static final double ONE_LEVEL = 1.5e-9;

  /** In seconds. A wider gap is a tick only if it stays empty among many calls. */
  private static final double USUAL_LONGEST_TICK = 1.1e-6;

  private static final int MANY_CALLS = 1000;

  private static final List<Double> RANKS =
      List.of(0.0, 25.0, 50.0, 75.0, 90.0, 95.0, 99.0, 99.9, 99.99, 99.999, 99.9999, 100.0);

  public Summary {
    percentiles = Collections.unmodifiableSortedMap(new TreeMap<>(percentiles));
  }

  static Summary of(Metric metric) {
    if (metric.forks().isEmpty()) {
      double score = Objects.requireNonNullElse(metric.score(), Double.NaN);
      return new Summary(metric.samples(), score, Double.NaN, Double.NaN, 0, metric.percentiles());
    }
    Sample all = pooled(metric.iterations());
    Map<Double, Double> percentiles = new TreeMap<>();
    RANKS.forEach(rank -> percentiles.put(rank, all.percentile(rank)));
    double tick = tick(all, Unit.of(metric.unit()).factor());
    return new Summary(all.count(), all.mean(), all.sd(), all.varianceAbove(99), tick, percentiles);
  }

  private static double tick(Sample calls, double seconds) {
    double gap = calls.gapAt(calls.median(), ONE_LEVEL / seconds);
    if (Double.isInfinite(gap)) {
      // All calls read the same, so the tick may be as long as they are.
      return calls.median() * seconds < USUAL_LONGEST_TICK ? calls.median() : 0;
    }
    boolean isTick = gap * seconds < USUAL_LONGEST_TICK || calls.count() >= MANY_CALLS;
    return isTick ? gap - ONE_LEVEL / seconds : 0;
  }

  public static Sample pooled(List<Iteration> iterations) {
    int size = 0;
    for (Iteration iteration : iterations) {
      size += iteration.size();
    }
    double[] values = new double[size];
    long[] counts = new long[size];
    int at = 0;
    for (Iteration iteration : iterations) {
      iteration.copyTo(values, counts, at);
      at += iteration.size();
    }
    return Sample.weighted(values, counts);
  }

  public double percentile(double rank) {
    return percentiles.getOrDefault(rank, Double.NaN);
  }

  /** The percentile, unless so few observations stand behind it that it is just the maximum. */
  public double supportedPercentile(double rank) {
    return n == null || (double) n * (100 - rank) > 99.999 ? percentile(rank) : Double.NaN;
  }

  public double median() {
    return percentile(50);
  }

  /** The interquartile range. */
  public double iqr() {
    return percentile(75) - percentile(25);
  }

  public boolean hasSdOfFewCalls() {
    return !Double.isNaN(p99()) && tailShare > 0.5;
  }

  public double p99() {
    return supportedPercentile(99);
  }

  public double min() {
    return percentile(0);
  }

  public double max() {
    return percentile(100);
  }
}
