package rsabench.analysis.cases;

import java.util.Locale;
import rsabench.analysis.stats.Sample;

/** What stands for a case's many observations. */
public enum Statistic {
  MEDIAN,
  MEAN;

  double of(Sample sample) {
    return this == MEDIAN ? sample.median() : sample.mean();
  }

  public double of(Summary summary) {
    return this == MEDIAN ? summary.median() : summary.mean();
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String heading() {
    return this == MEDIAN ? "Median" : "Mean";
  }
}
