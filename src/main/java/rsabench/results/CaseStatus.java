package rsabench.results;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How far a planned case got.
 *
 * @param reason why it was skipped or failed
 * @param servedBy the JCA provider and version that its forks really loaded
 */
public record CaseStatus(
    CaseId id, State state, @Nullable String reason, @Nullable String servedBy) {

  /** A pending case has fewer forks than its profile asks for, perhaps none. */
  public enum State {
    PENDING,
    DONE,
    SKIPPED,
    FAILED;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
