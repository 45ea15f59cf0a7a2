package rsabench.bench;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.util.List;
import rsabench.crypto.key.KeySeeds;
import rsabench.crypto.key.TestKeys;

/** The seeds of one fork of key generation, each held to the key that it should give. */
final class KnownKeys {
  private final KeySeeds seeds;
  private final List<KeySeeds.Seed> share;
  private int warmUps;
  private int shots;
  private KeySeeds.Seed current;

  /** It starts at the lightest seed, which is the cheapest to check. */
  KnownKeys(KeySeeds seeds, int fork, int forks, int keys) {
    this.seeds = seeds;
    this.share = seeds.share(fork, forks, keys);
    this.current = seeds.byWork().get(0);
  }

  SecureRandom random() throws GeneralSecurityException {
    return TestKeys.seeded(current.value());
  }

  /** One draw from the random source, as a share of the work of all the fork's keys. */
  double shareOfADraw() {
    return 1.0 / share.stream().mapToInt(KeySeeds.Seed::work).sum();
  }

  /** The warm-up takes fairly light keys, since a large one is far more work than it needs. */
  void next(boolean measured) {
    List<KeySeeds.Seed> all = seeds.byWork();
    current = measured ? share.get(shots++) : all.get((all.size() / 4 + warmUps++) % all.size());
  }

  boolean gave(KeyPair made) {
    return current.gave(made);
  }

  void recordWork() {
    double mean = seeds.meanWork();
    ForkContext.keyWork(seeds.error(), share.stream().map(seed -> seed.work() / mean).toList());
  }
}
