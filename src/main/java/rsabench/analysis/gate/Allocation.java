package rsabench.analysis.gate;

import java.util.Optional;
import rsabench.analysis.cases.CaseResult;
import rsabench.results.Metric;
import rsabench.results.MetricChoice;
import rsabench.results.Resource;
import rsabench.results.Sides;

/** The bytes that a call allocates, where both sides of a case have them. */
final class Allocation {
  private Allocation() {}

  static Optional<Sides<Double>> of(CaseState state) {
    return state
        .both()
        .map(results -> results.map(Allocation::bytes))
        .filter(bytes -> bytes.stream().allMatch(Double::isFinite));
  }

  private static double bytes(CaseResult result) {
    return Optional.ofNullable(result.measurement().secondary().get(MetricChoice.ALLOCATION))
        .map(Metric::score)
        .orElse(result.resource(Resource.ALLOCATED));
  }
}
