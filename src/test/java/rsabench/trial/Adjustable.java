package rsabench.trial;

import java.math.BigInteger;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A benchmark whose cost is set by system properties, to try the gate on known slowdowns. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(jvmArgs = {"-Xms64m", "-Xmx64m", "-XX:+AlwaysPreTouch"})
public class Adjustable {
  private static final int STEPS = 100;
  private static final int SPIKE_EVERY = 10;

  private final int steps =
      (int) Math.round(STEPS * Double.parseDouble(System.getProperty("cost", "1")));
  private final int spike = Integer.getInteger("spike", 1);
  private final BigInteger modulus = new BigInteger(2048, new Random(1)).setBit(2047).setBit(0);
  private final BigInteger start = new BigInteger(2040, new Random(2));
  private int calls;

  /** Big-number arithmetic, like RSA's. One call in ten costs {@code spike} times as much. */
  @Benchmark
  public BigInteger work() {
    BigInteger value = start;
    for (int left = ++calls % SPIKE_EVERY == 0 ? steps * spike : steps; left > 0; left--) {
      value = value.multiply(value).mod(modulus);
    }
    return value;
  }
}
