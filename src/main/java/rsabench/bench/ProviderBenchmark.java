package rsabench.bench;

import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;
import rsabench.crypto.provider.CryptoProvider;

/** A benchmark of one provider. */
public abstract class ProviderBenchmark extends TimedBenchmark {
  @Param({"SunRsaSign", "BC"})
  public String provider;

  @Setup
  public void setUp(BenchmarkParams benchmark) throws GeneralSecurityException {
    ForkContext.setUp(subject(), () -> prepareAndCheck(benchmark));
  }

  abstract void prepareAndCheck(BenchmarkParams benchmark) throws Exception;

  final CryptoProvider subject() {
    return CryptoProvider.named(provider);
  }
}
