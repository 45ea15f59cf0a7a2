package rsabench.crypto.engine;

import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;

/** Ways to raise a number to a power modulo n. All give the same result as {@code modPow}. */
public final class Powers {
  private Powers() {}

  /** One exponentiation of full length. */
  public static UnaryOperator<BigInteger> plain(MultiPrimeKey key) {
    return value -> value.modPow(key.privateExponent(), key.modulus());
  }

  /**
   * A short exponentiation for each prime, shared among the workers, and joined by Garner's rule.
   */
  public static UnaryOperator<BigInteger> crt(MultiPrimeKey key, Workers workers) {
    List<MultiPrimeKey.Factor> factors = key.factors();
    return value -> {
      List<BigInteger> parts =
          workers.map(
              factors.size(), i -> value.modPow(factors.get(i).exponent(), factors.get(i).prime()));
      BigInteger result = parts.get(0);
      for (int i = 1; i < parts.size(); i++) {
        MultiPrimeKey.Factor factor = factors.get(i);
        BigInteger gap = parts.get(i).subtract(result).mod(factor.prime());
        result =
            result.add(
                gap.multiply(factor.coefficient()).mod(factor.prime()).multiply(factor.before()));
      }
      return result;
    };
  }

  /** Ayub's method: each worker takes an equal share of the exponent's value. */
  public static UnaryOperator<BigInteger> split(
      BigInteger exponent, BigInteger modulus, Method method, Workers workers) {
    BigInteger[] shareAndRest = exponent.divideAndRemainder(BigInteger.valueOf(workers.count()));
    return value ->
        workers
            .map(
                workers.count(),
                i ->
                    method.power(
                        value,
                        i == 0 ? shareAndRest[0].add(shareAndRest[1]) : shareAndRest[0],
                        modulus))
            .stream()
            .reduce((a, b) -> a.multiply(b).mod(modulus))
            .orElseThrow();
  }

  /** How one worker raises to its share. */
  public enum Method {
    /** Its time follows the exponent's length, which dividing hardly shortens. */
    MOD_POW,
    /** Its time follows the exponent's value, so only a small one ever ends. */
    REPEATED_MULTIPLICATION;

    BigInteger power(BigInteger value, BigInteger exponent, BigInteger modulus) {
      if (this == MOD_POW) {
        return value.modPow(exponent, modulus);
      }
      BigInteger result = BigInteger.ONE;
      for (int left = exponent.intValueExact(); left > 0; left--) {
        result = result.multiply(value).mod(modulus);
      }
      return result;
    }
  }
}
