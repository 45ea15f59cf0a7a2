package rsabench.results;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How far a planned case got.
 *
 * @param reason why it was skipped or failed
 * @param servedBy the JCA provider and version that its forks really loaded
 */
public record CaseStatus(
    CaseId id, State state, @Nullable String reason, @Nullable String servedBy) {

  /** As every JSON file that we write has it. */
  public Map<String, @Nullable Object> fields() {
    Map<String, @Nullable Object> fields = id.fields();
    fields.put("status", state.label());
    fields.put("reason", reason);
    fields.put("servedBy", servedBy);
    return fields;
  }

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
