package rsabench.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.Provider;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rsabench.catalog.Param;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.key.KeySeeds;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.key.UserKey;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.ProviderVersion;
import rsabench.crypto.provider.Refusals;
import rsabench.crypto.provider.Token;
import rsabench.crypto.scheme.Digest;
import rsabench.crypto.scheme.Scheme;
import rsabench.fork.Parent;
import rsabench.fork.RestProfiler;

/** What our runner and a benchmark tell each other. Under JMH's own main there are defaults. */
final class ForkContext {
  private ForkContext() {}

  /** Runs a benchmark's set-up. What the provider refuses there skips the case. */
  static void setUp(CryptoProvider provider, TimedBenchmark.SelfCheck work)
      throws GeneralSecurityException {
    try {
      if (provider.isToken()) {
        Token.openInFork(keyCache());
      }
      work.run();
    } catch (Exception | AssertionError e) {
      throw Refusals.translate(e, provider);
    }
  }

  /** The digest that the case names, if it is not its scheme's usual one. */
  static Optional<Digest> digest() {
    return undeclared(Param.DIGEST).flatMap(Digest::named);
  }

  /** The scheme with the digest of the fork's case, recording who serves it. */
  @SuppressWarnings("unchecked") // Another digest does not change a scheme's class.
  static <S extends Scheme> S served(CryptoProvider provider, S usual)
      throws GeneralSecurityException {
    Scheme scheme = digest().map(usual::with).orElse(usual);
    servedBy(scheme.servedBy(provider));
    return (S) scheme;
  }

  /** The keys to rotate through: the user's, or else test keys. */
  static List<KeyPair> pairs(CryptoProvider provider, KeyKind kind)
      throws GeneralSecurityException, IOException {
    if (undeclared(Param.KEY).isEmpty()) {
      return kind.pairs(provider, keyCache());
    }
    Optional<KeyPair> own = UserKey.pair(provider, kind);
    if (own.isPresent()) {
      return Collections.nCopies(TestKeys.PER_SIZE, own.get());
    }
    Parent.note("testKey", "true");
    return UserKey.alike(kind).pairs(provider, keyCache());
  }

  static long seed() {
    String seed = Parent.property(Parent.SEED_PROPERTY);
    return seed == null ? new SecureRandom().nextLong() : Long.parseLong(seed);
  }

  /** Whether the runner has fitted the warm-up iterations to the case. */
  static boolean isResting() {
    return Boolean.getBoolean(RestProfiler.RESTING_PROPERTY);
  }

  /** This fork's keys, where the runner asks for known ones. */
  static @Nullable KnownKeys knownKeys(String provider, int bits, int shots) throws IOException {
    String[] share = Objects.toString(Parent.property(Parent.SHARE_PROPERTY), "").split("/", -1);
    if (share.length < 2) {
      return null;
    }
    KeySeeds seeds = KeySeeds.of(provider, bits);
    return new KnownKeys(seeds, Integer.parseInt(share[0]), Integer.parseInt(share[1]), shots);
  }

  static void keyWork(double error, List<Double> shots) {
    String each = shots.stream().map(work -> " " + work.floatValue()).collect(Collectors.joining());
    Parent.note("keys.work", error + each);
  }

  static void unexpectedKeys() {
    Parent.note("unexpectedKeys", "true");
  }

  static @Nullable Path keyCache() {
    String folder = System.getProperty(Parent.SCRATCH_PROPERTY);
    return folder == null ? null : Path.of(folder);
  }

  /** Records the provider that this JVM really loaded. */
  static void servedBy(Provider provider) {
    Parent.note("servedBy", provider.getName() + " " + ProviderVersion.of(provider));
  }

  /**
   * Records the last key that a seed led to, so that two forks can be seen to have done the same.
   */
  static void work(byte[] last) {
    Parent.note("work", Integer.toHexString(Arrays.hashCode(last)));
  }

  static void output(byte[] made) {
    Parent.note("outputBytes", Integer.toString(made.length));
  }

  private static Optional<String> undeclared(Param param) {
    return Optional.ofNullable(Parent.property(Parent.PARAM_PREFIX + param.label()));
  }
}
