package rsabench.bench;

import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import rsabench.crypto.engine.EngineCheck;
import rsabench.crypto.engine.MultiPrimeKey;
import rsabench.crypto.engine.Powers;

/** Ayub's workload: each character through unpadded RSA twice and back, on split exponents. */
public class DoubleRsa extends ParallelBenchmark {
  @Param("1024")
  public int bits;

  @Param("528733642850100297336123456789018")
  public String input;

  private List<UnaryOperator<BigInteger>> steps;

  @Setup
  public void prepareAndCheck() throws GeneralSecurityException, IOException {
    // The sender's modulus must be the smaller, or the second step would lose bits.
    List<MultiPrimeKey> keys =
        MultiPrimeKey.testKeys(bits, 2, ForkContext.keyCache()).stream()
            .sorted(Comparator.comparing(MultiPrimeKey::modulus))
            .toList();
    MultiPrimeKey sender = keys.get(0);
    MultiPrimeKey receiver = keys.get(1);
    steps =
        List.of(
            step(sender.privateExponent(), sender),
            step(receiver.publicExponent(), receiver),
            step(receiver.privateExponent(), receiver),
            step(sender.publicExponent(), sender));
    EngineCheck.power(steps.get(0), BigInteger.TEN, sender.privateExponent(), sender.modulus());
    if (!roundTrip().equals(input)) {
      throw new GeneralSecurityException("The self-check failed: the text does not come back");
    }
  }

  @Benchmark
  public String roundTrip() {
    StringBuilder text = new StringBuilder();
    input
        .codePoints()
        .forEach(
            character -> {
              BigInteger value = BigInteger.valueOf(character);
              for (UnaryOperator<BigInteger> step : steps) {
                value = step.apply(value);
              }
              text.appendCodePoint(value.intValueExact());
            });
    return text.toString();
  }

  private UnaryOperator<BigInteger> step(BigInteger exponent, MultiPrimeKey key) {
    return Powers.split(exponent, key.modulus(), Powers.Method.MOD_POW, pool());
  }
}
