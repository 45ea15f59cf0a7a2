package rsabench.analysis.stats;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.TDistribution;

/** A value whose error follows Student's t. */
public record Estimate(double value, double standardError, double degreesOfFreedom) {
  /** Here t is within 0.03% of the normal distribution, out to the 99.9% level. */
  public static final double MANY_DEGREES = 10_000;

  /** Each takes a numerical search, and a report asks for the same few again and again. */
  private static final Map<List<Double>, Double> QUANTILES = new ConcurrentHashMap<>();

  public static Estimate withoutError(double value) {
    return new Estimate(value, Double.NaN, Double.NaN);
  }

  /** An error around zero that is known beforehand, and not estimated from a few values. */
  public static Estimate around(double standardError) {
    return new Estimate(0, standardError, MANY_DEGREES);
  }

  /** The mean of independent observations. */
  public static Estimate meanOf(double... observations) {
    Sample sample = Sample.of(observations);
    return new Estimate(
        sample.mean(), sample.sd() / Math.sqrt(observations.length), observations.length - 1.0);
  }

  /** The value behind a stated two-sided interval. */
  public static Estimate stated(
      double value, double halfWidth, double confidence, double degreesOfFreedom) {
    return new Estimate(
        value, halfWidth / quantile((1 + confidence) / 2, degreesOfFreedom), degreesOfFreedom);
  }

  /** The sum of independent estimates, with the degrees of freedom of Welch and Satterthwaite. */
  public static Estimate sum(List<Estimate> terms) {
    double value = 0;
    double variance = 0;
    double spread = 0;
    for (Estimate term : terms) {
      value += term.value;
      variance += Math.pow(term.standardError, 2);
      spread += Math.pow(term.standardError, 4) / term.degreesOfFreedom;
    }
    return new Estimate(
        value, Math.sqrt(variance), spread == 0 ? MANY_DEGREES : variance * variance / spread);
  }

  /** This less another mean, as Student's t has it where both come from the same spread. */
  public Estimate minusPooled(Estimate other) {
    double degrees = degreesOfFreedom + other.degreesOfFreedom;
    double variance = (squares() + other.squares()) / degrees;
    return new Estimate(
        value - other.value,
        Math.sqrt(variance / (degreesOfFreedom + 1) + variance / (other.degreesOfFreedom + 1)),
        degrees);
  }

  public Estimate times(double factor) {
    return new Estimate(value * factor, standardError * Math.abs(factor), degreesOfFreedom);
  }

  /** On the log scale, where the error is the relative one. Only a positive value has one. */
  public Estimate log() {
    return value > 0
        ? new Estimate(Math.log(value), standardError / value, degreesOfFreedom)
        : withoutError(Double.NaN);
  }

  /**
   * No surer than estimates of its kind usually are, since a few observations can agree by chance.
   */
  public Estimate withErrorOfAtLeast(double usual) {
    return standardError < usual ? new Estimate(value, usual, degreesOfFreedom) : this;
  }

  /** The same error around another value. */
  public Estimate at(double other) {
    return new Estimate(other, standardError, degreesOfFreedom);
  }

  /** What the same spread would give from this many times the observations. */
  public Estimate withMoreData(double factor) {
    return new Estimate(
        value, standardError / Math.sqrt(factor), (degreesOfFreedom + 1) * factor - 1);
  }

  /** The two-sided interval at a confidence such as 0.95. */
  public Interval interval(double confidence) {
    double halfWidth = halfWidth(confidence);
    return new Interval(value, value - halfWidth, value + halfWidth);
  }

  public double halfWidth(double confidence) {
    return standardError * quantile((1 + confidence) / 2, degreesOfFreedom);
  }

  private double squares() {
    return standardError * standardError * (degreesOfFreedom + 1) * degreesOfFreedom;
  }

  private static double quantile(double probability, double degreesOfFreedom) {
    // No random generator: seeding one costs more than the quantile.
    return degreesOfFreedom > 0
        ? QUANTILES.computeIfAbsent(
            List.of(probability, Math.min(degreesOfFreedom, MANY_DEGREES)),
            key -> new TDistribution(null, key.get(1)).inverseCumulativeProbability(probability))
        : Double.NaN;
  }
}
