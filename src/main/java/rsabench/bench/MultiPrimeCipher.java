package rsabench.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import rsabench.crypto.engine.EngineCheck;
import rsabench.crypto.engine.MultiPrimeKey;
import rsabench.crypto.engine.PaddedEngine;
import rsabench.crypto.key.RsaKey;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.crypto.scheme.TimedCall;

/** Encryption and decryption by the number of primes. */
public class MultiPrimeCipher extends EngineBenchmark {
  @Param("32")
  public int messageBytes;

  @Param("OAEP")
  public RsaPadding padding;

  private final List<Callable<byte[]>> encryptors = new ArrayList<>();
  private final List<Callable<byte[]>> decryptors = new ArrayList<>();

  @Setup
  public void prepareAndCheck() throws Exception {
    padding.cipher().requireRoom(bits, messageBytes);
    CryptoProvider control = control().orElse(null);
    List<PaddedEngine> engines = used(engines());
    for (int i = 0; i < engines.size(); i++) {
      TimedCall encryptor = engines.get(i).encryptor(padding);
      TimedCall decryptor = engines.get(i).decryptor(padding);
      if (control != null) {
        RsaKey key = TestKeys.of(bits, ForkContext.keyCache()).get(i);
        encryptor = padding.cipher().encryptor(control, key.publicKey(control));
        decryptor = padding.cipher().decryptor(control, key.privateKey(control));
        ForkContext.servedBy(padding.cipher().servedBy(control));
      }
      CryptoProvider checker = control == null ? CryptoProvider.JDK : control.checker();
      add(engines.get(i).key(), encryptor, decryptor, checker);
    }
  }

  @Benchmark
  public byte[] encrypt() throws Exception {
    return encryptors.get(nextKey() % encryptors.size()).call();
  }

  @Benchmark
  public byte[] decrypt() throws Exception {
    return decryptors.get(nextKey() % decryptors.size()).call();
  }

  private void add(
      MultiPrimeKey key, TimedCall encryptor, TimedCall decryptor, CryptoProvider checker)
      throws Exception {
    byte[] message = message(encryptors.size(), messageBytes);
    byte[] ciphertext = padding.cipher().encryptor(checker, key.publicKey(checker)).apply(message);
    check(
        () ->
            ForkContext.output(
                EngineCheck.cipher(key, padding, encryptor, decryptor, message, checker)));
    encryptors.add(() -> encryptor.apply(message));
    decryptors.add(() -> decryptor.apply(ciphertext));
  }
}
