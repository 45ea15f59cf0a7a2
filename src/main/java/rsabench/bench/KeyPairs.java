package rsabench.bench;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.BenchmarkParams;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.Schemes;

/** Key generation where it takes a steady time, which is everywhere but in RSA. */
public class KeyPairs extends ProviderBenchmark {
  @Param({"ECDSA-P256", "Ed25519", "X25519"})
  public String algorithm;

  private KeyPairGenerator generator;

  @Override
  void prepareAndCheck(BenchmarkParams benchmark) throws GeneralSecurityException {
    Scheme scheme = Schemes.using(algorithm);
    scheme.servedBy(subject());
    generator = scheme.keys().generator(subject(), subject().random());
    scheme.check(subject(), generator.generateKeyPair());
    ForkContext.servedBy(generator.getProvider());
  }

  @Benchmark
  public KeyPair keygen() {
    return generator.generateKeyPair();
  }
}
