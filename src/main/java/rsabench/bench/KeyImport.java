package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.interfaces.RSAKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.time.Duration;
import java.util.Iterator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import rsabench.crypto.key.RsaKey;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.scheme.CrossCheck;
import rsabench.fork.ResourceProfiler;

/** Decoding a key that this JVM has never seen: Bouncy Castle remembers the moduli it checked. */
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 0)
@Measurement(iterations = 100)
public class KeyImport extends RsaBenchmark {
  private static final Duration WARM_UP = Duration.ofSeconds(1);
  private static final int WARM_UP_KEYS = 16;

  private KeyFactory factory;
  private boolean secret;
  private Iterator<RsaKey> unseen;
  private byte[] seen = new byte[0];
  private byte[] next;

  @Override
  void prepareAndCheck(BenchmarkParams benchmark) throws Exception {
    factory = subject().instance(KeyFactory::getInstance, "RSA");
    ForkContext.servedBy(factory.getProvider());
    secret = benchmark.getBenchmark().endsWith("Private");
    unseen = TestKeys.unseen(bits, ForkContext.keyCache()).iterator();
    for (int i = 0; i < WARM_UP_KEYS; i++) {
      RsaKey key = unseen.next();
      seen = key.encoded(secret);
      boolean same = ((RSAKey) decode(seen)).getModulus().equals(key.numbers().getModulus());
      CrossCheck.require(same, subject(), "it decodes a key to another modulus");
      repeat(WARM_UP.dividedBy(WARM_UP_KEYS), () -> decode(seen));
    }
  }

  @Setup(Level.Invocation)
  public void takeUnseenKey() throws GeneralSecurityException, IOException {
    if (!unseen.hasNext()) {
      throw new IllegalStateException(
          "The unseen keys are used up: take fewer shots, in more forks");
    }
    next = unseen.next().encoded(secret);
    // The fork has just woken, and the shot should not pay for cold processor caches.
    decode(seen);
    ResourceProfiler.callBegins();
  }

  @Benchmark
  public Key importPublic() throws GeneralSecurityException {
    return decode(next);
  }

  @Benchmark
  public Key importPrivate() throws GeneralSecurityException {
    return decode(next);
  }

  @TearDown(Level.Invocation)
  public void meter() {
    ResourceProfiler.callEnds();
  }

  private Key decode(byte[] encoded) throws GeneralSecurityException {
    return secret
        ? factory.generatePrivate(new PKCS8EncodedKeySpec(encoded))
        : factory.generatePublic(new X509EncodedKeySpec(encoded));
  }
}
