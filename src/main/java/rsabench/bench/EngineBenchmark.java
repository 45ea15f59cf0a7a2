package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.annotations.Param;
import rsabench.catalog.SkipReason;
import rsabench.crypto.engine.MultiPrimeKey;
import rsabench.crypto.engine.PaddedEngine;
import rsabench.crypto.engine.Powers;
import rsabench.crypto.engine.Workers;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.UnsupportedException;

/** Our own engine by its number of primes, or a provider as the two-prime control. */
public abstract class EngineBenchmark extends TimedBenchmark {
  @Param({"2048", "4096"})
  public int bits;

  @Param({"2", "3", "4", "8"})
  public int primes;

  /** {@code engine}, {@code engine-no-crt}, or a provider. */
  @Param("engine")
  public String provider;

  final Workers oneThread = new Workers(1);

  /** The provider, unless the subject is our engine. */
  final Optional<CryptoProvider> control() throws UnsupportedException {
    if (provider.startsWith("engine")) {
      return Optional.empty();
    }
    if (primes != 2) {
      throw new UnsupportedException(SkipReason.PROVIDER_TAKES_TWO_PRIMES);
    }
    return Optional.of(CryptoProvider.named(provider));
  }

  final List<PaddedEngine> engines() throws GeneralSecurityException, IOException {
    List<PaddedEngine> engines = new ArrayList<>();
    for (MultiPrimeKey key : MultiPrimeKey.testKeys(bits, primes, ForkContext.keyCache())) {
      boolean crt = provider.equals("engine");
      engines.add(new PaddedEngine(key, crt ? Powers.crt(key, oneThread) : Powers.plain(key)));
    }
    return engines;
  }
}
