package rsabench.analysis.stats;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** Observations with counts. A count is a weight: a billion equal calls take the room of one. */
public final class Sample {
  private final double[] values;
  private final long[] countsUpTo;

  private Sample(double[] values, long[] countsUpTo) {
    this.values = values;
    this.countsUpTo = countsUpTo;
  }

  public static Sample of(double... values) {
    long[] ones = new long[values.length];
    Arrays.fill(ones, 1);
    return weighted(values, ones);
  }

  /** The values may repeat, and may come in any order. */
  public static Sample weighted(double[] values, long[] counts) {
    boolean tidy = true;
    for (int i = 0; tidy && i < values.length; i++) {
      tidy = counts[i] > 0 && (i == 0 || values[i - 1] < values[i]);
    }
    // One iteration's histogram is in order already, and a report has tens of thousands.
    return tidy ? ofOrdered(values.clone(), counts.clone()) : merged(values, counts);
  }

  /**
   * Pooled histograms repeat their values many times over, so merging first spares most sorting.
   */
  private static Sample merged(double[] values, long[] counts) {
    Map<Double, long[]> totals = new HashMap<>();
    for (int i = 0; i < values.length; i++) {
      if (counts[i] > 0) {
        totals.computeIfAbsent(values[i], unused -> new long[1])[0] += counts[i];
      }
    }
    double[] distinct = totals.keySet().stream().mapToDouble(value -> value).sorted().toArray();
    return ofOrdered(
        distinct,
        Arrays.stream(distinct).mapToLong(value -> requireNonNull(totals.get(value))[0]).toArray());
  }

  private static Sample ofOrdered(double[] distinct, long[] totals) {
    for (int i = 1; i < totals.length; i++) {
      totals[i] = Math.addExact(totals[i], totals[i - 1]);
    }
    return new Sample(distinct, totals);
  }

  public long count() {
    return values.length == 0 ? 0 : countsUpTo[values.length - 1];
  }

  public double mean() {
    return sum(value -> value) / (double) count();
  }

  /** The standard deviation, with n - 1 degrees of freedom. */
  public double sd() {
    double mean = mean();
    return count() < 2
        ? Double.NaN
        : Math.sqrt(sum(value -> (value - mean) * (value - mean)) / (double) (count() - 1));
  }

  public double median() {
    return percentile(50);
  }

  /** For a rank from 0 to 100, interpolated at p(n + 1) as JMH does. */
  public double percentile(double rank) {
    if (values.length == 0) {
      return Double.NaN;
    }
    double position = rank * (double) (count() + 1) / 100;
    double below = nth((long) position);
    return below + (nth((long) position + 1) - below) * (position - Math.floor(position));
  }

  /** The share of the variance that the observations above a percentile make. */
  public double varianceAbove(double rank) {
    double mean = mean();
    double limit = percentile(rank);
    return sum(value -> value > limit ? Math.pow(value - mean, 2) : 0)
        / sum(value -> Math.pow(value - mean, 2));
  }

  /** The distance from a value to the nearest observation that is over so far from it. */
  public double gapAt(double value, double beyond) {
    double gap = Double.POSITIVE_INFINITY;
    for (double each : values) {
      double distance = Math.abs(each - value);
      gap = distance > beyond ? Math.min(gap, distance) : gap;
    }
    return gap;
  }

  public Sample times(double factor) {
    return new Sample(Arrays.stream(values).map(value -> value * factor).toArray(), countsUpTo);
  }

  /** The means of so many equal shares, in order. Unlike quantiles, they keep the whole's mean. */
  double[] slices(int number) {
    double[] means = new double[number];
    double share = (double) count() / number;
    double at = 0;
    for (int slice = 0, i = 0; slice < number; slice++) {
      double end = Math.min((double) count(), (slice + 1) * share);
      while (at < end) {
        double next = Math.min(end, (double) countsUpTo[i]);
        means[slice] += values[i] * (next - at) / share;
        i += next == (double) countsUpTo[i] ? 1 : 0;
        at = next;
      }
    }
    return means;
  }

  private double nth(long position) {
    int found = Arrays.binarySearch(countsUpTo, position);
    return values[Math.min(found < 0 ? -found - 1 : found, values.length - 1)];
  }

  private double sum(DoubleUnaryOperator term) {
    double sum = 0;
    for (int i = 0; i < values.length; i++) {
      long count = countsUpTo[i] - (i == 0 ? 0 : countsUpTo[i - 1]);
      sum += term.applyAsDouble(values[i]) * (double) count;
    }
    return sum;
  }
}
