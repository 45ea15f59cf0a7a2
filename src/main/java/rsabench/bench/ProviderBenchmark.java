package rsabench.bench;

import org.openjdk.jmh.annotations.Param;
import rsabench.crypto.CryptoProvider;

/** A benchmark of one provider. */
public abstract class ProviderBenchmark extends TimedBenchmark {
  @Param({"SunRsaSign", "BC"})
  public String provider;

  final CryptoProvider subject() {
    return CryptoProvider.named(provider);
  }
}
