package rsabench.bench;

import java.nio.file.Path;
import java.security.Provider;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;
import rsabench.fork.TurnProfiler;

/** What our runner and a benchmark tell each other. Under JMH's own main there are defaults. */
final class ForkContext {
  private ForkContext() {}

  static long seed() {
    return Long.getLong(TurnProfiler.SEED_PROPERTY, new SecureRandom().nextLong());
  }

  static @Nullable Path keyCache() {
    String folder = System.getProperty(TurnProfiler.SCRATCH_PROPERTY);
    return folder == null ? null : Path.of(folder);
  }

  /** Records the provider that this JVM really loaded. */
  static void servedBy(Provider provider) {
    System.setProperty(
        TurnProfiler.SERVED_BY_PROPERTY, provider.getName() + " " + provider.getVersionStr());
  }
}
