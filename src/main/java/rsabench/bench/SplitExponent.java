package rsabench.bench;

import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import rsabench.crypto.engine.EngineCheck;
import rsabench.crypto.engine.MultiPrimeKey;
import rsabench.crypto.engine.Powers;

/** One bare exponentiation by the method of Ayub, Onik and Smith (2019). */
public class SplitExponent extends ParallelBenchmark {
  private static final BigInteger SMALL_EXPONENT = BigInteger.valueOf(2048);

  @Param("2048")
  public int bits;

  private UnaryOperator<BigInteger> byModPow;
  private UnaryOperator<BigInteger> byMultiplication;
  private BigInteger value;

  @Setup
  public void prepareAndCheck() throws GeneralSecurityException, IOException {
    MultiPrimeKey key = MultiPrimeKey.testKeys(bits, 2, ForkContext.keyCache()).get(0);
    value = new BigInteger(bits - 1, new Random(1));
    byModPow = Powers.split(key.privateExponent(), key.modulus(), Powers.Method.MOD_POW, pool());
    byMultiplication =
        Powers.split(SMALL_EXPONENT, key.modulus(), Powers.Method.REPEATED_MULTIPLICATION, pool());
    EngineCheck.power(byModPow, value, key.privateExponent(), key.modulus());
    EngineCheck.power(byMultiplication, value, SMALL_EXPONENT, key.modulus());
  }

  /** To the private exponent. */
  @Benchmark
  public BigInteger modPow() {
    return byModPow.apply(value);
  }

  /** To the power of 2048, one multiplication at a time. */
  @Benchmark
  public BigInteger multiply() {
    return byMultiplication.apply(value);
  }
}
