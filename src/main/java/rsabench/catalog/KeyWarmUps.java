package rsabench.catalog;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import java.time.Duration;
import rsabench.measure.plan.WarmUp;

/** The compiler counts calls: a public key's are many in a short time, and a large key's few. */
final class KeyWarmUps {
  static final WarmUp PUBLIC_KEY = new WarmUp.ByCount(ofMillis(500), ofMillis(500), ofMillis(10));
  static final WarmUp PRIVATE_KEY = new WarmUp.ByCount(ofSeconds(1), ofMillis(2500), ofMillis(10));
  static final WarmUp WHOLE_KEYS = new WarmUp.ByCount(ofSeconds(1), ofSeconds(1), Duration.ZERO);

  private KeyWarmUps() {}
}
