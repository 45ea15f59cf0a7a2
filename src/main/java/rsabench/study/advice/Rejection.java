package rsabench.study.advice;

import org.jspecify.annotations.Nullable;
import rsabench.crypto.scheme.Scheme;

/**
 * A scheme that does not qualify.
 *
 * @param provider null where the reason holds on all
 * @param distance how far it is from qualifying, among those of its kind
 */
record Rejection(
    Scheme scheme, @Nullable String provider, String reason, Kind kind, double distance) {
  /** The easiest for a user to give way on comes first. */
  enum Kind {
    LIMIT,
    FAMILY,
    DEPLOYMENT,
    POLICY
  }

  String title() {
    return scheme.title() + (provider == null ? "" : " on " + provider);
  }
}
