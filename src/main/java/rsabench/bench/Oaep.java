package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.infra.BenchmarkParams;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.CrossCheck;
import rsabench.crypto.scheme.Digest;
import rsabench.crypto.scheme.RsaCipher;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.crypto.scheme.TimedCall;

/** RSA-OAEP: one {@code doFinal} on a cipher that is already initialised. */
public class Oaep extends MessageBenchmark {
  private final List<Keyed> keyed = new ArrayList<>();

  @Override
  void prepareAndCheck(BenchmarkParams benchmark) throws GeneralSecurityException, IOException {
    CryptoProvider subject = subject();
    RsaCipher cipher = new RsaCipher(RsaPadding.OAEP, ForkContext.digest().orElse(Digest.SHA_256));
    ForkContext.servedBy(cipher.servedBy(subject));
    for (KeyPair pair : ForkContext.pairs(subject, KeyKind.rsa(bits))) {
      byte[] message = message(keyed.size(), messageBytes);
      TimedCall encryptor = cipher.encryptor(subject, pair.getPublic());
      TimedCall decryptor = cipher.decryptor(subject, pair.getPrivate());
      byte[] ciphertext =
          CrossCheck.oaep(subject, cipher, pair.getPublic(), encryptor, decryptor, message);
      keyed.add(new Keyed(() -> encryptor.apply(message), () -> decryptor.apply(ciphertext)));
    }
  }

  @Benchmark
  public byte[] encrypt() throws Exception {
    return keyed.get(nextKey()).encrypt().call();
  }

  @Benchmark
  public byte[] decrypt() throws Exception {
    return keyed.get(nextKey()).decrypt().call();
  }

  private record Keyed(Callable<byte[]> encrypt, Callable<byte[]> decrypt) {}
}
