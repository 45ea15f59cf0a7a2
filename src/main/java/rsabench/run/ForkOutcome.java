package rsabench.run;

import org.jspecify.annotations.Nullable;
import rsabench.results.Measurement;

/** How a fork ended. */
sealed interface ForkOutcome {

  /** The fork took all its turns, on the named provider if the benchmark said which. */
  record Measured(Measurement measurement, @Nullable String servedBy) implements ForkOutcome {}

  /** The fork threw, hung or died. Whatever it had measured is dropped. */
  record Failed(String cause) implements ForkOutcome {}
}
