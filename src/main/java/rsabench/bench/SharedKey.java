package rsabench.bench;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.Collections;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.SignatureScheme;

/** A batch of independent PSS signatures on one key object, as a server makes them. */
public class SharedKey extends ParallelBenchmark {
  private static final int BATCH = 16;

  @Param("2048")
  public int bits;

  @Param({"SunRsaSign", "BC"})
  public String provider;

  private List<SignedMessage> batch = List.of();

  @Setup
  public void prepareAndCheck() throws GeneralSecurityException {
    CryptoProvider subject = CryptoProvider.named(provider);
    ForkContext.setUp(
        subject,
        () -> {
          SignatureScheme scheme = ForkContext.served(subject, SignatureScheme.pss(bits));
          KeyPair pair = ForkContext.pairs(subject, scheme.keys()).get(0);
          batch = SignedMessage.of(subject, scheme, Collections.nCopies(BATCH, pair), 32);
        });
  }

  @Benchmark
  public List<byte[]> sign() {
    return pool().map(BATCH, this::signOne);
  }

  private byte[] signOne(int index) {
    try {
      return batch.get(index).sign();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
