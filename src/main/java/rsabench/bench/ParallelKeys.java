package rsabench.bench;

import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import rsabench.crypto.engine.EngineCheck;
import rsabench.crypto.engine.MultiPrimeKey;

/** A two-prime key with a parallel prime search. The nth shot finds the same key in every fork. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 20)
public class ParallelKeys extends ParallelBenchmark {
  @Param("2048")
  public int bits;

  private int shots;

  @Setup
  public void warmUpAndCheck() throws Exception {
    Random random = new Random();
    EngineCheck.generated(MultiPrimeKey.generate(bits, 2, random, pool()), bits, 2);
    repeat(Duration.ofMillis(1500), () -> MultiPrimeKey.generate(bits, 2, random, pool()));
  }

  @Benchmark
  public MultiPrimeKey keygen() throws GeneralSecurityException {
    return MultiPrimeKey.generate(bits, 2, new Random(shots++), pool());
  }
}
