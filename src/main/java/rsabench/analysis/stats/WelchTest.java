package rsabench.analysis.stats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.TTest;

/** Welch's two-sided test of two means, and their distance in pooled standard deviations. */
public record WelchTest(double p, double cohensD) {
  /** Each group needs two observations or more. */
  public static WelchTest of(double[] first, double[] second) {
    double pooled =
        ((first.length - 1) * StatUtils.variance(first)
                + (second.length - 1) * StatUtils.variance(second))
            / (first.length + second.length - 2);
    double distance = (StatUtils.mean(first) - StatUtils.mean(second)) / Math.sqrt(pooled);
    return pooled > 0
        ? new WelchTest(new TTest().tTest(first, second), distance)
        : new WelchTest(Double.NaN, Double.NaN);
  }

  /** Holm's correction of a family of p-values, in their own order. */
  public static double[] holm(double... ps) {
    List<Integer> ascending = new ArrayList<>(IntStream.range(0, ps.length).boxed().toList());
    ascending.sort(Comparator.comparingDouble(i -> ps[i]));
    double[] adjusted = new double[ps.length];
    double highest = 0;
    for (int rank = 0; rank < ps.length; rank++) {
      highest = Math.max(highest, Math.min(1, (ps.length - rank) * ps[ascending.get(rank)]));
      adjusted[ascending.get(rank)] = highest;
    }
    return adjusted;
  }
}
