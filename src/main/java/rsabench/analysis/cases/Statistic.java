package rsabench.analysis.cases;

import java.util.Collection;
import java.util.List;
import rsabench.analysis.stats.Sample;
import rsabench.results.Iteration;
import rsabench.results.Labelled;

/** What stands for a case's many observations. */
public enum Statistic implements Labelled {
  MEDIAN,
  MEAN;

  double of(Sample sample) {
    return this == MEDIAN ? sample.median() : sample.mean();
  }

  public double of(Summary summary) {
    return this == MEDIAN ? summary.median() : summary.mean();
  }

  /** Of each group of iterations, in their file's unit. */
  double[] ofEach(List<List<Iteration>> parts) {
    return parts.stream().mapToDouble(part -> of(Summary.pooled(part))).toArray();
  }

  /** The one that the evidence of all these cases can give. */
  public static Statistic of(Collection<CaseResult> cases) {
    return cases.stream().allMatch(each -> each.evidence().statistic() == MEDIAN) ? MEDIAN : MEAN;
  }

  public String heading() {
    return this == MEDIAN ? "Median" : "Mean";
  }
}
