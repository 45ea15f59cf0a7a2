package rsabench.analysis.stats;

import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;

/** A value with its confidence bounds. */
public record Interval(double value, double low, double high) {
  public static final Interval UNKNOWN = bare(Double.NaN);

  /** With unknown bounds. */
  public static Interval bare(double value) {
    return new Interval(value, Double.NaN, Double.NaN);
  }

  /** A count, or a single observation that is taken as it stands. */
  public static Interval exact(double value) {
    return new Interval(value, value, value);
  }

  /** Back from the log scale. */
  public Interval exp() {
    return new Interval(Math.exp(value), Math.exp(low), Math.exp(high));
  }

  public Interval times(double factor) {
    return new Interval(value * factor, low * factor, high * factor);
  }

  public Interval log() {
    return new Interval(Math.log(value), Math.log(low), Math.log(high));
  }

  /** Of positive values. The bounds are the furthest that the two allow, so they err wide. */
  public Interval over(Interval other) {
    return new Interval(value / other.value, low / other.high, high / other.low);
  }

  public Interval minus(Interval other) {
    return new Interval(value - other.value, low - other.high, high - other.low);
  }

  /** The least of those that are known. */
  public static Interval least(Stream<Interval> all) {
    return combined(all, Math::min, Math::min);
  }

  public static Interval greatest(Stream<Interval> all) {
    return combined(all, Math::max, Math::max);
  }

  /** From the lowest bound to the highest, at the least value. */
  public static Interval span(Stream<Interval> all) {
    return combined(all, Math::min, Math::max);
  }

  private static Interval combined(
      Stream<Interval> all, DoubleBinaryOperator lower, DoubleBinaryOperator upper) {
    return all.filter(each -> !Double.isNaN(each.value))
        .reduce(
            (a, b) ->
                new Interval(
                    lower.applyAsDouble(a.value, b.value),
                    lower.applyAsDouble(a.low, b.low),
                    upper.applyAsDouble(a.high, b.high)))
        .orElse(UNKNOWN);
  }

  public Interval plus(Interval other) {
    return new Interval(value + other.value, low + other.low, high + other.high);
  }
}
