package rsabench.run;

import java.util.Map;
import rsabench.results.Measurement;

/** How a fork ended. */
sealed interface ForkOutcome {

  /** The fork took all its turns, and its benchmark left these notes. */
  record Measured(Measurement measurement, Map<String, String> notes) implements ForkOutcome {}

  /** The fork threw, hung or died. Whatever it had measured is dropped. */
  record Failed(String cause) implements ForkOutcome {}
}
