package rsabench.bench;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;

/** Pure arithmetic that shares nothing: the most that the machine gives for more threads. */
public class ParallelControl extends ParallelBenchmark {
  private static final int PIECES = 16;

  private final BigInteger modulus = new BigInteger(1024, new Random(1)).setBit(1023).setBit(0);
  private final BigInteger value = new BigInteger(1020, new Random(2));

  /**
   * The same instructions as RSA's, so that two threads of one core compete as they would there.
   */
  @Benchmark
  public List<BigInteger> arithmetic() {
    return pool().map(PIECES, unused -> value.modPow(value, modulus));
  }
}
