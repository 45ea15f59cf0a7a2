package rsabench.results;

import java.util.Arrays;
import java.util.stream.IntStream;

/** One iteration: a histogram of single calls in sample mode, otherwise a single score. */
public final class Iteration {
  private static final long[] ONCE = {1};

  private final double[] values;
  private final long[] counts;

  public Iteration(double[] values, long[] counts) {
    this.values = values.clone();
    this.counts = counts.clone();
  }

  /** A long log has millions of these, so they share their count. */
  private Iteration(double score) {
    this.values = new double[] {score};
    this.counts = ONCE;
  }

  public static Iteration of(double score) {
    return new Iteration(score);
  }

  /** The number of distinct values. */
  public int size() {
    return values.length;
  }

  public double value(int index) {
    return values[index];
  }

  public long count(int index) {
    return counts[index];
  }

  long calls() {
    return Arrays.stream(counts).sum();
  }

  double sum() {
    return IntStream.range(0, size()).mapToDouble(i -> values[i] * (double) counts[i]).sum();
  }

  Iteration times(double factor) {
    return factor == 1
        ? this
        : new Iteration(Arrays.stream(values).map(value -> value * factor).toArray(), counts);
  }

  /** Copies the values and their counts into two arrays, starting at an index. */
  public void copyTo(double[] allValues, long[] allCounts, int at) {
    System.arraycopy(values, 0, allValues, at, values.length);
    System.arraycopy(counts, 0, allCounts, at, counts.length);
  }
}
