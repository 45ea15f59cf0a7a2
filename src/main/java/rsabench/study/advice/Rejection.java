package rsabench.study.advice;

import org.jspecify.annotations.Nullable;
import rsabench.crypto.scheme.Scheme;

/**
 * A scheme that does not qualify.
 *
 * @param provider null where the reason holds on all
 * @param distance how far it is from qualifying, among those of its kind
 */
record Rejection(Scheme scheme, @Nullable String provider, Why why, Kind kind, double distance) {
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

  String title() {
    return scheme.title() + (provider == null ? "" : " on " + provider);
  }
}
