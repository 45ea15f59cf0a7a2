package rsabench.crypto.engine;

import java.math.BigInteger;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.commons.math3.primes.Primes;

/**
 * Finds the first prime above a random start. Workers test candidates side by side, and the prime
 * is the same however many there are.
 */
final class PrimeSearch {
  private static final int CERTAINTY = 100;
  private static final int WINDOW = 1 << 13;
  private static final int[] SMALL_PRIMES =
      IntStream.range(3, 1 << 13).filter(Primes::isPrime).toArray();

  private PrimeSearch() {}

  /** A prime p with p - 1 coprime to a prime exponent, in the top {@code 1/share} of its length. */
  static BigInteger find(int bits, int share, BigInteger exponent, Random random, Workers workers) {
    BigInteger limit = BigInteger.ONE.shiftLeft(bits);
    while (true) {
      BigInteger start =
          limit.subtract(new BigInteger(bits, random).divide(BigInteger.valueOf(share))).setBit(0);
      int[] offsets = sieved(start);
      AtomicInteger first = new AtomicInteger(offsets.length);
      workers.map(
          offsets.length,
          i ->
              i < first.get()
                  && fits(start.add(BigInteger.valueOf(offsets[i])), limit, exponent)
                  && first.accumulateAndGet(i, Math::min) == i);
      if (first.get() < offsets.length) {
        return start.add(BigInteger.valueOf(offsets[first.get()]));
      }
    }
  }

  private static boolean fits(BigInteger candidate, BigInteger limit, BigInteger exponent) {
    return candidate.compareTo(limit) < 0
        && !candidate.mod(exponent).equals(BigInteger.ONE)
        && candidate.isProbablePrime(CERTAINTY);
  }

  /** The even offsets from an odd start that no small prime divides. */
  private static int[] sieved(BigInteger start) {
    boolean[] divisible = new boolean[WINDOW];
    for (int prime : SMALL_PRIMES) {
      for (int at = start.negate().mod(BigInteger.valueOf(prime)).intValue();
          at < WINDOW;
          at += prime) {
        divisible[at] = true;
      }
    }
    return IntStream.range(0, WINDOW)
        .filter(offset -> offset % 2 == 0 && !divisible[offset])
        .toArray();
  }
}
