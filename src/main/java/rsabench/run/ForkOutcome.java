package rsabench.run;

import java.util.Map;
import rsabench.results.Measurement;

/** How a fork ended. */
sealed interface ForkOutcome {

  /** The fork took all its turns, and its benchmark left these notes. */
  record Measured(Measurement measurement, Map<String, String> notes) implements ForkOutcome {}

  /** The fork threw, hung or died. Whatever it had measured is dropped. */
  record Failed(String cause) implements ForkOutcome {
    /** A fork's provider may be another version than the one that the planner asked. */
    static final String UNSUPPORTED = "rsabench.crypto.UnsupportedException: ";

    boolean unsupported() {
      return cause.startsWith(UNSUPPORTED);
    }

    String reason() {
      return unsupported() ? cause.substring(UNSUPPORTED.length()) : cause;
    }

    String kind() {
      return unsupported() ? "Skipped" : "Failed";
    }
  }
}
