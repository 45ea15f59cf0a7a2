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

/**
 * A metric in a few numbers, in its file's unit: from raw data where there is some, else as the
 * file states them. What neither tells is NaN.
 *
 * @param tailShare the share of the variance that the slowest 1% make
 * @param percentiles by rank, from 0 to 100
 */
public record Summary(
    @Nullable Long n, double mean, double sd, double tailShare, Map<Double, Double> percentiles) {
  private static final List<Double> RANKS =
      List.of(0.0, 25.0, 50.0, 75.0, 90.0, 95.0, 99.0, 99.9, 99.99, 99.999, 99.9999, 100.0);

  public Summary {
    percentiles = Collections.unmodifiableSortedMap(new TreeMap<>(percentiles));
  }

  static Summary of(Metric metric) {
    if (metric.forks().isEmpty()) {
      double score = Objects.requireNonNullElse(metric.score(), Double.NaN);
      return new Summary(metric.samples(), score, Double.NaN, Double.NaN, metric.percentiles());
    }
    Sample all = pooled(metric.iterations());
    Map<Double, Double> percentiles = new TreeMap<>();
    RANKS.forEach(rank -> percentiles.put(rank, all.percentile(rank)));
    return new Summary(all.count(), all.mean(), all.sd(), all.varianceAbove(99), percentiles);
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
