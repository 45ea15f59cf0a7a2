package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.infra.BenchmarkParams;
import rsabench.crypto.scheme.SignatureScheme;

/** RSA-PSS: {@code update}, then {@code sign} or {@code verify}, on an initialised signature. */
public class Pss extends MessageBenchmark {
  private List<SignedMessage> keyed;

  @Override
  void prepareAndCheck(BenchmarkParams benchmark) throws GeneralSecurityException, IOException {
    keyed = SignedMessage.of(subject(), SignatureScheme.pss(bits), messageBytes);
  }

  @Benchmark
  public byte[] sign() throws GeneralSecurityException {
    return keyed.get(nextKey()).sign();
  }

  @Benchmark
  public boolean verify() throws GeneralSecurityException {
    return keyed.get(nextKey()).verify();
  }
}
