package rsabench.analysis.gate;

import java.util.Optional;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Sides;

/** JMH scores a whole batch, and a batch twice the size need not be twice the work. */
public final class BatchSizes {
  private BatchSizes() {}

  public static void requireEqual(CaseId id, Sides<Optional<String>> sizes) {
    if (sizes.stream().allMatch(Optional::isPresent) && !sizes.areEqual()) {
      throw new BadInputException(
          id.describe()
              + " has a batch size of "
              + sizes.baseline().orElseThrow()
              + " in the baseline and of "
              + sizes.candidate().orElseThrow()
              + " in the candidate. JMH times a whole batch, so their scores do not compare."
              + " Measure both with one size, or leave the case out with --only.");
    }
  }
}
