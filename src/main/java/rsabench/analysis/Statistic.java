package rsabench.analysis;

import java.util.Locale;
import rsabench.stats.Sample;

/** What stands for a case's many observations. */
public enum Statistic {
  MEDIAN,
  MEAN;

  double of(Sample sample) {
    return this == MEDIAN ? sample.median() : sample.mean();
  }

  double of(Summary summary) {
    return this == MEDIAN ? summary.median() : summary.mean();
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  String heading() {
    return this == MEDIAN ? "Median" : "Mean";
  }
}
