package rsabench.results.run;

import java.util.List;
import rsabench.results.CaseId;

/**
 * What one case did under load.
 *
 * @param id the case whose call it is
 * @param flatOut calls a second in each spell in which its threads never rested
 */
public record LoadResult(CaseId id, int threads, List<Double> flatOut, List<LoadStep> steps) {
  public LoadResult {
    flatOut = List.copyOf(flatOut);
    steps = List.copyOf(steps);
  }

  public double maxPerSecond() {
    return flatOut.stream().mapToDouble(rate -> rate).average().orElseThrow();
  }
}
