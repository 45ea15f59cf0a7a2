package rsabench.stats;

/** A value with its confidence bounds. */
public record Interval(double value, double low, double high) {
  /** Back from the log scale. */
  public Interval exp() {
    return new Interval(Math.exp(value), Math.exp(low), Math.exp(high));
  }

  public Interval times(double factor) {
    return new Interval(value * factor, low * factor, high * factor);
  }
}
