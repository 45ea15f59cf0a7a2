package rsabench.results;

/** One iteration: a histogram of single calls in sample mode, otherwise a single score. */
public final class Iteration {
  private final double[] values;
  private final long[] counts;

  public Iteration(double[] values, long[] counts) {
    this.values = values.clone();
    this.counts = counts.clone();
  }

  public static Iteration of(double score) {
    return new Iteration(new double[] {score}, new long[] {1});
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

  /** Copies the values and their counts into two arrays, starting at an index. */
  public void copyTo(double[] allValues, long[] allCounts, int at) {
    System.arraycopy(values, 0, allValues, at, values.length);
    System.arraycopy(counts, 0, allCounts, at, counts.length);
  }
}
