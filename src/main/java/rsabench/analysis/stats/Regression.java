package rsabench.analysis.stats;

import java.util.stream.IntStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** A straight line by least squares. */
public record Regression(Estimate slope, double intercept, double determination) {
  public static Regression of(double[] xs, double[] ys) {
    SimpleRegression fit = new SimpleRegression();
    IntStream.range(0, xs.length).forEach(i -> fit.addData(xs[i], ys[i]));
    return new Regression(
        new Estimate(fit.getSlope(), fit.getSlopeStdErr(), xs.length - 2.0),
        fit.getIntercept(),
        fit.getRSquare());
  }
}
