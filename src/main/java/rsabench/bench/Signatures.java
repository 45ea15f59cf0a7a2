package rsabench.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.BenchmarkParams;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.Schemes;

/** Any signature scheme, on an initialised object. RSA takes the padding PSS or PKCS1. */
public class Signatures extends ProviderBenchmark {
  @Param({"ECDSA-P256", "Ed25519"})
  public String algorithm;

  @Param(Scheme.NO_PADDING)
  public String padding;

  @Param("32")
  public int messageBytes;

  private List<SignedMessage> keyed;
  private byte[] changing;
  private int signed;

  @Override
  void prepareAndCheck(BenchmarkParams benchmark) throws GeneralSecurityException, IOException {
    keyed = SignedMessage.of(subject(), Schemes.SIGNATURES.named(algorithm, padding), messageBytes);
    changing = message(0, messageBytes);
  }

  /** A new message each time: ML-DSA retries a number of times that depends on it. */
  @Benchmark
  public byte[] sign() throws GeneralSecurityException {
    ByteBuffer.wrap(changing).putInt(++signed);
    return keyed.get(nextKey()).signer.apply(changing);
  }

  @Benchmark
  public boolean verify() throws GeneralSecurityException {
    return keyed.get(nextKey()).verify();
  }
}
