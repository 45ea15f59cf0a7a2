package rsabench.analysis.stats;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.ranking.NaturalRanking;

/**
 * Whether later values are higher or lower than earlier ones, by their ranks within strata (van
 * Elteren's test). It assumes nothing of the noise, and no stratum's level can move it.
 */
public final class RankTest {
  private final int[] strata;
  private final double[] scores;
  private final int[] sizes;
  private final double[] squares;

  public RankTest(double[] values, int[] strata) {
    this.strata = strata.clone();
    scores = new double[values.length];
    sizes = new int[Arrays.stream(strata).max().orElse(0) + 1];
    squares = new double[sizes.length];
    for (int stratum = 0; stratum < sizes.length; stratum++) {
      int own = stratum;
      int[] at = IntStream.range(0, values.length).filter(i -> strata[i] == own).toArray();
      double[] ranks =
          at.length == 0
              ? new double[0]
              : new NaturalRanking().rank(Arrays.stream(at).mapToDouble(i -> values[i]).toArray());
      sizes[own] = at.length;
      for (int i = 0; i < at.length; i++) {
        scores[at[i]] = ranks[i] / (at.length + 1) - 0.5;
        squares[own] += scores[at[i]] * scores[at[i]];
      }
    }
  }

  /** For each index, in standard errors: how much higher the values are from there on. */
  public double[] z() {
    double[] z = new double[scores.length];
    int[] later = new int[sizes.length];
    double sum = 0;
    for (int cut = scores.length - 1; cut > 0; cut--) {
      later[strata[cut]]++;
      sum += scores[cut];
      double variance = 0;
      for (int own = 0; own < sizes.length; own++) {
        double pairs = (double) later[own] * (sizes[own] - later[own]);
        variance += pairs == 0 ? 0 : pairs * squares[own] / sizes[own] / (sizes[own] - 1);
      }
      z[cut] = variance > 0 ? sum / Math.sqrt(variance) : 0;
    }
    return z;
  }

  /** The most that a cut can reach: where each later value is above each earlier one. */
  public double most(int cut) {
    return new RankTest(IntStream.range(0, scores.length).asDoubleStream().toArray(), strata)
        .z()[cut];
  }
}
