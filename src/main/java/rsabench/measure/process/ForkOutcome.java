package rsabench.measure.process;

import java.util.List;
import java.util.Map;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.run.CaseStatus;
import rsabench.results.secrets.Masking;

/** How a fork ended. */
public sealed interface ForkOutcome {
  /** The fork took all its turns, and its benchmark left these notes. */
  record Measured(Measurement measurement, Map<String, String> notes) implements ForkOutcome {}

  /** Its case is skipped or has failed. Whatever the fork had measured is dropped. */
  record Stopped(CaseStatus.State state, String reason) implements ForkOutcome {
    /** For the progress display. The place is empty, or such as " on the baseline". */
    public String notice(String place, CaseId id) {
      String kind = state == CaseStatus.State.SKIPPED ? "Skipped" : "Failed";
      CaseStatus shown =
          new Masking(List.of()).apply(new CaseStatus(id, state, reason, Map.of()), List.of());
      return kind + place + ": " + shown.id().describe() + ": " + shown.reason();
    }
  }
}
