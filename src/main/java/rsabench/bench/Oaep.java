package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import rsabench.crypto.CrossCheck;
import rsabench.crypto.CryptoProvider;
import rsabench.crypto.Operation;
import rsabench.crypto.RsaKey;
import rsabench.crypto.RsaPadding;
import rsabench.crypto.TestKeys;

/** RSA-OAEP: one {@code doFinal} on a cipher that is already initialised. */
public class Oaep extends MessageBenchmark {
  private final List<Keyed> keyed = new ArrayList<>();

  @Setup
  public void prepareAndCheck() throws GeneralSecurityException, IOException {
    CryptoProvider subject = subject();
    for (RsaKey key : TestKeys.of(bits, ForkContext.keyCache())) {
      byte[] message = message(keyed.size(), messageBytes);
      Operation encryptor = RsaPadding.OAEP.encryptor(subject, key.publicKey(subject));
      Operation decryptor = RsaPadding.OAEP.decryptor(subject, key.privateKey(subject));
      byte[] ciphertext = CrossCheck.oaep(subject, key, encryptor, decryptor, message);
      keyed.add(new Keyed(() -> encryptor.apply(message), () -> decryptor.apply(ciphertext)));
    }
    ForkContext.servedBy(RsaPadding.OAEP.servedBy(subject));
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
