package rsabench.bench;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import rsabench.crypto.engine.EngineCheck;
import rsabench.crypto.engine.MultiPrimeKey;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.CrossCheck;

/** Key generation by the number of primes, one key a shot. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 10)
public class MultiPrimeKeys extends EngineBenchmark {
  private Callable<?> generator;
  private Object last = "";

  @Setup
  public void warmUpAndCheck() throws Exception {
    CryptoProvider control = control().orElse(null);
    check(
        () -> {
          if (control == null) {
            EngineCheck.generated(
                MultiPrimeKey.generate(bits, primes, new SecureRandom(), oneThread), bits, primes);
          } else {
            KeyPairGenerator own = KeyKind.rsa(bits).generator(control, new SecureRandom());
            CrossCheck.keyPair(control, own.generateKeyPair(), bits);
          }
        });
    repeat(Duration.ofSeconds(staysCold() ? 0 : 1), generator(control, new SecureRandom()));
    generator = generator(control, TestKeys.seeded(ForkContext.seed()));
  }

  @Benchmark
  public Object keygen() throws Exception {
    last = generator.call();
    return last;
  }

  @TearDown
  public void recordWork() {
    ForkContext.work(
        last instanceof KeyPair pair
            ? pair.getPublic().getEncoded()
            : ((MultiPrimeKey) last).modulus().toByteArray());
  }

  private Callable<?> generator(@Nullable CryptoProvider control, SecureRandom random)
      throws GeneralSecurityException {
    return control == null
        ? () -> MultiPrimeKey.generate(bits, primes, random, oneThread)
        : KeyKind.rsa(bits).generator(control, random)::generateKeyPair;
  }
}
