package rsabench.results.run;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.Labelled;
import rsabench.results.Stacks;

/**
 * How far a planned case got.
 *
 * @param reason why it was skipped or failed
 * @param notes what its forks reported about themselves, and how they were run
 */
public record CaseStatus(
    CaseId id, State state, @Nullable String reason, Map<String, String> notes) {
  /** The note with the JCA provider and version that the fork really loaded. */
  public static final String SERVED_BY = "servedBy";

  /** The note that two forks share if their seeded random work was the same. */
  public static final String WORK = "work";

  /** The note of a fork whose known seeds gave other keys than they should. */
  public static final String UNEXPECTED_KEYS = "unexpectedKeys";

  /** The note of a fork that could not use the user's key, and measured one like it. */
  public static final String TEST_KEY = "testKey";

  /** The note of a fork whose JVM is slow at long arithmetic, with the cause. */
  public static final String SLOW_JVM = "slowJvm";

  /** The note of a case whose other sizes ran in the same JVM. */
  public static final String SHARED_JVM = "sharedJvm";

  /** The note of a case that was read from a folder of shards: which one measured it. */
  public static final String SHARD = "shard";

  /** The note with the length of a ciphertext or signature that the fork made. */
  public static final String OUTPUT_BYTES = "outputBytes";

  /** The note of a case that failed, and got its later forks on resuming. */
  public static final String RETRIED = "retried";

  /** The notes of a live comparison on how it ran a case's forks, and why. */
  public static final String SCHEDULE = "schedule";

  public static final String SCHEDULE_REASON = "scheduleReason";

  /** The note of a case that a live comparison did not measure, since its code is the same. */
  public static final String UNCHANGED = "unchanged";

  /** The notes of a slower case: its {@link Stacks}, and those of their methods that changed. */
  public static final String PROFILE = "profile";

  public static final String CHANGED_METHODS = "changedMethods";

  public CaseStatus {
    notes = Collections.unmodifiableSortedMap(new TreeMap<>(notes));
  }

  public CaseStatus in(State other, @Nullable String why) {
    return new CaseStatus(id, other, why, notes);
  }

  public CaseStatus noting(Map<String, String> more) {
    Map<String, String> all = new HashMap<>(notes);
    all.putAll(more);
    return new CaseStatus(id, state, reason, all);
  }

  /** As reports export it. */
  public Map<String, @Nullable Object> fields() {
    Map<String, @Nullable Object> fields = id.fields();
    fields.put("status", state.label());
    fields.put("reason", reason);
    fields.put("notes", notes);
    return fields;
  }

  /**
   * A pending case has fewer forks than its profile asks for, perhaps none. A lost one was
   * measured, but its folder no longer holds all its forks.
   */
  public enum State implements Labelled {
    PENDING,
    DONE,
    SKIPPED,
    FAILED,
    LOST;
  }
}
