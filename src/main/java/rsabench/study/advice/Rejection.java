package rsabench.study.advice;

import org.jspecify.annotations.Nullable;
import rsabench.crypto.scheme.Scheme;

/**
 * A scheme that does not qualify.
 *
 * @param measured null where the reason holds on every provider and JDK
 * @param distance how far it is from qualifying, among those of its kind
 */
record Rejection(Scheme scheme, @Nullable Candidate measured, Why why, Kind kind, double distance) {
  /** The easiest for a user to give way on comes first. */
  enum Kind {
    LIMIT,
    FAMILY,
    DEPLOYMENT,
    POLICY
  }

  /** Words the reason to stand alone, as in a table, or within a sentence. */
  interface Why {
    String text(boolean alone);
  }

  String reason() {
    return why.text(true);
  }

  @Nullable String provider() {
    return measured == null ? null : measured.provider();
  }

  String title() {
    return scheme.title()
        + (measured == null ? "" : " on " + measured.provider() + measured.withJdk());
  }
}
