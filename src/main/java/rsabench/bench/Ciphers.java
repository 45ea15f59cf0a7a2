package rsabench.bench;

import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.BenchmarkParams;
import rsabench.catalog.SkipReason;
import rsabench.crypto.channel.Aead;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.provider.UnsupportedException;

/** One message: {@code init} with a fresh nonce, then {@code doFinal} into a buffer. */
public class Ciphers extends ProviderBenchmark {
  private static final int SMALL_MESSAGE = 256;
  private static final int SMALL_FOR_EACH_LARGE = 2000;
  private static final int LARGE_MESSAGE = 1 << 16;

  @Param({"AES-128-GCM", "AES-256-GCM", "ChaCha20-Poly1305", "AES-128-CBC-HMAC"})
  public String algorithm;

  @Param({"64", "1024", "16384"})
  public int messageBytes;

  private final List<Callable<Integer>> openers = new ArrayList<>();
  private Aead.Keyed keyed;
  private Supplier<byte[]> nonces;
  private byte[] message;
  private byte[] out;

  @Override
  void prepareAndCheck(BenchmarkParams benchmark) throws Exception {
    Aead aead =
        Aead.named(algorithm)
            .orElseThrow(
                () -> new UnsupportedException(SkipReason.UNKNOWN_VALUE, "cipher", algorithm));
    ForkContext.servedBy(aead.servedBy(subject()));
    byte[] key = message(-1, aead.keyBytes());
    keyed = aead.keyed(subject(), key);
    nonces = aead.nonces();
    message = message(0, messageBytes);
    out = new byte[messageBytes + Aead.MOST_OVERHEAD];
    // Several, since the JDK's ChaCha20 refuses the same nonce twice running, even to decrypt.
    Aead.Keyed opener = aead.keyed(subject(), key);
    for (int i = 0; i < TestKeys.PER_SIZE; i++) {
      byte[] nonce = nonces.get();
      byte[] sealed = aead.check(subject(), key, keyed, nonce, message);
      openers.add(() -> opener.open(nonce, sealed, out));
    }
    if (messageBytes >= LARGE_MESSAGE) {
      compileIntrinsics(opener);
    }
  }

  @Benchmark
  public int encrypt() throws GeneralSecurityException {
    return keyed.seal(nonces.get(), message, out);
  }

  @Benchmark
  public int decrypt() throws Exception {
    return openers.get(nextKey()).call();
  }

  /**
   * The JIT counts calls, not bytes, so large messages alone would take minutes to warm it. Small
   * ones alone would have it compile code that the first large one throws away.
   */
  private void compileIntrinsics(Aead.Keyed opener) throws Exception {
    byte[] small = message(0, SMALL_MESSAGE);
    repeat(
        Duration.ofMillis(1500),
        () -> {
          for (int i = 0; i < SMALL_FOR_EACH_LARGE; i++) {
            byte[] nonce = nonces.get();
            opener.open(nonce, Arrays.copyOf(out, keyed.seal(nonce, small, out)), out);
          }
          return encrypt() + decrypt();
        });
  }
}
