package rsabench.study.advice;

import org.jspecify.annotations.Nullable;
import rsabench.crypto.scheme.Scheme;

/**
 * A scheme that does not qualify.
 *
 * @param provider null where the reason holds on all
 * @param clause why, as it stands within a sentence
 * @param distance how far it is from qualifying, among those of its kind
 */
record Rejection(
    Scheme scheme, @Nullable String provider, String clause, Kind kind, double distance) {
  /** The easiest for a user to give way on comes first. */
  enum Kind {
    LIMIT,
    FAMILY,
    DEPLOYMENT,
    POLICY
  }

  /** Why, as it stands alone. */
  String reason() {
    return Character.toUpperCase(clause.charAt(0)) + clause.substring(1);
  }

  String title() {
    return scheme.title() + (provider == null ? "" : " on " + provider);
  }
}
