package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.BenchmarkParams;
import rsabench.crypto.scheme.KeyExchange;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.Schemes;

/** Each side of a key exchange. RSA takes the padding OAEP or PKCS1. */
public class KeyExchanges extends ProviderBenchmark {
  @Param({"ECDH-P256", "X25519"})
  public String algorithm;

  @Param(Scheme.NO_PADDING)
  public String padding;

  private final List<Exchange> keyed = new ArrayList<>();

  @Override
  void prepareAndCheck(BenchmarkParams benchmark) throws GeneralSecurityException, IOException {
    KeyExchange scheme = ForkContext.served(subject(), Schemes.EXCHANGES.named(algorithm, padding));
    for (KeyPair pair : ForkContext.pairs(subject(), scheme.keys())) {
      keyed.add(new Exchange(subject(), scheme, pair));
    }
  }

  /** The sender. */
  @Benchmark
  public KeyExchange.Sent encrypt() throws GeneralSecurityException {
    return keyed.get(nextKey()).send();
  }

  /** The receiver. */
  @Benchmark
  public byte[] decrypt() throws Exception {
    return keyed.get(nextKey()).receive();
  }
}
