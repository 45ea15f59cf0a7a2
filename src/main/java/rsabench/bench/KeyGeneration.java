package rsabench.bench;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.provider.UnsupportedException;
import rsabench.crypto.scheme.CrossCheck;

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
  private UnaryOperator<SecureRandom> pausing;
  private KeyPair last;
  private @Nullable KnownKeys known;

  @Override
  void prepareAndCheck(BenchmarkParams benchmark) throws Exception {
    known = ForkContext.knownKeys(provider, bits, benchmark.getMeasurement().getCount());
    generator = generator(known == null ? subject().random() : known.random());
    long start = System.nanoTime();
    last = generator.generateKeyPair();
    CrossCheck.keyPair(subject(), last, bits);
    double shareOfADraw = known == null ? 0 : known.shareOfADraw();
    pausing = source -> shareOfADraw == 0 ? source : new PausingRandom(source, shareOfADraw);
    checkSeed();
    if (!ForkContext.isResting()) {
      repeat(WARM_UP.minusNanos(System.nanoTime() - start), generator::generateKeyPair);
    }
    try {
      seeded = generator(pausing.apply(TestKeys.seeded(ForkContext.seed())));
    } catch (UnsupportedException inFipsMode) {
      seeded = generator;
    }
    ForkContext.servedBy(seeded.getProvider());
  }

  /** Only now, so that the length of the warm-up does not shift the seeded keys. */
  @Setup(Level.Iteration)
  public void seedShot(IterationParams iteration) throws GeneralSecurityException {
    boolean measured = iteration.getType() == IterationType.MEASUREMENT;
    if (known != null) {
      known.next(measured);
      generator = generator(pausing.apply(known.random()));
    } else if (measured) {
      generator = seeded;
    }
  }

  @Benchmark
  public KeyPair keygen() {
    last = generator.generateKeyPair();
    return last;
  }

  /** From the first seed that gives another key, the rest are random. */
  @TearDown(Level.Iteration)
  public void checkSeed() {
    if (known != null && !known.gave(last)) {
      known = null;
      ForkContext.unexpectedKeys();
    }
  }

  @TearDown
  public void recordWork() {
    ForkContext.work(last.getPublic().getEncoded());
    if (known != null) {
      known.recordWork();
    }
  }

  private KeyPairGenerator generator(SecureRandom random) throws GeneralSecurityException {
    return KeyKind.rsa(bits).generator(subject(), random);
  }
}
