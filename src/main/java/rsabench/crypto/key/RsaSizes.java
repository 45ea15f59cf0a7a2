package rsabench.crypto.key;

import java.util.Map;

/** What follows from the length of a modulus. */
public final class RsaSizes {
  /** SP 800-56B rev 2, appendix D. The formula alone overshoots at 7680 and 15360 bits. */
  private static final Map<Integer, Integer> LISTED_STRENGTH =
      Map.of(2048, 112, 3072, 128, 4096, 152, 6144, 176, 7680, 192, 8192, 200, 15360, 256);

  private RsaSizes() {}

  /** The length of a ciphertext or a signature. */
  public static int outputBytes(int bits) {
    return (bits + 7) / 8;
  }

  /** Security strength: the cost of the number field sieve, to the nearest multiple of 8 bits. */
  public static int securityBits(int bits) {
    double x = bits * Math.log(2);
    double strength = (1.923 * Math.cbrt(x * Math.pow(Math.log(x), 2)) - 4.69) / Math.log(2);
    // No size may rank above a larger one that is listed.
    return LISTED_STRENGTH.entrySet().stream()
        .filter(listed -> listed.getKey() >= bits)
        .mapToInt(Map.Entry::getValue)
        .reduce(8 * (int) Math.round(strength / 8), Math::min);
  }

  /** OpenSSL's cap. With more, finding the smallest prime is easier than sieving the modulus. */
  public static int mostPrimes(int bits) {
    return bits < 1024 ? 2 : bits < 4096 ? 3 : bits < 8192 ? 4 : 5;
  }
}
