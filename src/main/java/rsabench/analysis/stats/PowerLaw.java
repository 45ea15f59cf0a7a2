package rsabench.analysis.stats;

import java.util.Arrays;

/** The least-squares fit of y = a * x^k, on logarithms. */
public final class PowerLaw {
  private PowerLaw() {}

  /** The weights that give k as the sum of weight * log y, so that errors in y carry over to k. */
  public static double[] exponentWeights(double... xs) {
    double centre = Arrays.stream(xs).map(Math::log).average().orElse(Double.NaN);
    double[] offsets = Arrays.stream(xs).map(x -> Math.log(x) - centre).toArray();
    double squares = Arrays.stream(offsets).map(offset -> offset * offset).sum();
    return Arrays.stream(offsets).map(offset -> offset / squares).toArray();
  }
}
