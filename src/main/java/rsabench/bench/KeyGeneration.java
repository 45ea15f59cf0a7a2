package rsabench.bench;

import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;
import rsabench.crypto.CrossCheck;
import rsabench.crypto.KeyKind;
import rsabench.crypto.TestKeys;

/** RSA key generation, one key a shot: the search for primes makes its time a distribution. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 10)
public class KeyGeneration extends RsaBenchmark {
  /** JMH warms single shots by count, but one large key is enough where 50 small ones are not. */
  private static final Duration WARM_UP = Duration.ofMillis(1500);

  private KeyPairGenerator seeded;
  private KeyPairGenerator generator;
  private KeyPair last;

  @Setup
  public void warmUpAndCheck() throws Exception {
    generator = KeyKind.rsa(bits).generator(subject(), new SecureRandom());
    long start = System.nanoTime();
    last = generator.generateKeyPair();
    CrossCheck.keyPair(subject(), last, bits);
    if (!ForkContext.isResting()) {
      repeat(WARM_UP.minusNanos(System.nanoTime() - start), generator::generateKeyPair);
    }
    seeded = KeyKind.rsa(bits).generator(subject(), TestKeys.seeded(ForkContext.seed()));
    ForkContext.servedBy(seeded.getProvider());
  }

  /** Only now, so that the length of the warm-up does not shift the seeded keys. */
  @Setup(Level.Iteration)
  public void seedMeasuredShots(IterationParams iteration) {
    if (iteration.getType() == IterationType.MEASUREMENT) {
      generator = seeded;
    }
  }

  @Benchmark
  public KeyPair keygen() {
    last = generator.generateKeyPair();
    return last;
  }

  @TearDown
  public void recordWork() {
    ForkContext.work(last.getPublic().getEncoded());
  }
}
