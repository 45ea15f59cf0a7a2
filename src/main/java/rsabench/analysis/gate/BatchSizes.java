package rsabench.analysis.gate;

import static rsabench.results.BadInputException.refusal;

import java.util.Optional;
import rsabench.results.CaseId;
import rsabench.results.Sides;

/** JMH scores a whole batch, and a batch twice the size need not be twice the work. */
public final class BatchSizes {
  private BatchSizes() {}

  public static void requireEqual(CaseId id, Sides<Optional<String>> sizes) {
    if (sizes.stream().allMatch(Optional::isPresent) && !sizes.areEqual()) {
      throw refusal(
          "gate/batch-sizes", id.describe(), sizes.baseline().get(), sizes.candidate().get());
    }
  }
}
