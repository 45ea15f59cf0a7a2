package rsabench.analysis.stats;

import java.util.List;
import org.apache.commons.math3.distribution.FDistribution;
import org.apache.commons.math3.stat.inference.OneWayAnova;

/**
 * A one-way analysis of variance.
 *
 * @param etaSquared the share of all variance that lies between the groups
 */
public record Anova(double f, int betweenDegrees, int withinDegrees, double p, double etaSquared) {
  /** Needs two groups or more, each of two observations or more. */
  public static Anova of(List<double[]> groups) {
    OneWayAnova test = new OneWayAnova();
    double f = test.anovaFValue(groups);
    int between = groups.size() - 1;
    int within = groups.stream().mapToInt(group -> group.length - 1).sum();
    // The lower tail of 1/F keeps the digits that 1 - P(F) would lose.
    double p =
        Double.isFinite(f) && f > 0
            ? new FDistribution(null, within, between).cumulativeProbability(1 / f)
            : Double.NaN;
    return new Anova(f, between, within, p, f * between / (f * between + within));
  }
}
