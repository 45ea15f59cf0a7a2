package rsabench.crypto.key;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.RSAKeyGenParameterSpec;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.catalog.SkipReason;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.UnsupportedException;

/** The keys that every provider works on. They are public test material and protect nothing. */
public final class TestKeys {
  /** Several keys in rotation, so that no result rests on the bit pattern of one exponent. */
  public static final int PER_SIZE = 4;

  /** Enough that their primes pair up into well over a hundred further keys. */
  public static final int MOST = 12;

  private TestKeys() {}

  /**
   * The keys of one size: shipped in the jar for the common sizes, else made from a fixed seed.
   *
   * @param cache a folder where the forks of a run share the keys that had to be made
   */
  public static List<RsaKey> of(int bits, @Nullable Path cache)
      throws GeneralSecurityException, IOException {
    return first(PER_SIZE, bits, cache);
  }

  /** The first shipped key as PKCS#8, read without touching any provider. */
  public static byte[] firstEncoded(int bits) throws GeneralSecurityException, IOException {
    requireShipped(bits);
    return pkcs8(1, bits, null).get(0);
  }

  /** Many distinct, valid keys from few primes: every pair of the test keys' primes is one. */
  public static List<RsaKey> unseen(int bits, @Nullable Path cache)
      throws GeneralSecurityException, IOException {
    List<BigInteger> primes =
        first(MOST, bits, cache).stream()
            .flatMap(key -> Stream.of(key.numbers().getPrimeP(), key.numbers().getPrimeQ()))
            .sorted()
            .toList();
    List<RsaKey> keys = new ArrayList<>();
    for (int larger = 0; larger < primes.size(); larger++) {
      for (BigInteger q : primes.subList(0, larger)) {
        if (primes.get(larger).multiply(q).bitLength() == bits) {
          keys.add(fromPrimes(primes.get(larger), q));
        }
      }
    }
    return keys;
  }

  private static RsaKey fromPrimes(BigInteger p, BigInteger q) {
    BigInteger e = RSAKeyGenParameterSpec.F4;
    BigInteger belowP = p.subtract(BigInteger.ONE);
    BigInteger belowQ = q.subtract(BigInteger.ONE);
    BigInteger d = e.modInverse(belowP.multiply(belowQ));
    return new RsaKey(
        new RSAPrivateCrtKeySpec(
            p.multiply(q), e, d, p, q, d.mod(belowP), d.mod(belowQ), q.modInverse(p)));
  }

  /** A source that repeats for a seed, so that a provider finds the same primes again. */
  public static SecureRandom seeded(long seed) throws GeneralSecurityException {
    // Seeded before its first use, SHA1PRNG takes no other entropy.
    SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
    random.setSeed(Long.toString(seed).getBytes(UTF_8));
    return random;
  }

  private static List<RsaKey> first(int count, int bits, @Nullable Path cache)
      throws GeneralSecurityException, IOException {
    List<RsaKey> keys = new ArrayList<>();
    for (byte[] key : pkcs8(count, bits, cache)) {
      keys.add(RsaKey.fromPkcs8(key));
    }
    return List.copyOf(keys);
  }

  private static List<byte[]> pkcs8(int count, int bits, @Nullable Path cache)
      throws GeneralSecurityException, IOException {
    return encoded(count, bits, cache)
        .lines()
        .filter(line -> !line.startsWith("#"))
        .limit(count)
        .map(Base64.getDecoder()::decode)
        .toList();
  }

  public static void requireShipped(int bits) throws UnsupportedException {
    if (!areShipped(bits)) {
      throw new UnsupportedException(SkipReason.KEY_NOT_SHIPPED);
    }
  }

  public static boolean areShipped(int bits) {
    return TestKeys.class.getResource(fileName(bits)) != null;
  }

  private static String encoded(int count, int bits, @Nullable Path cache)
      throws GeneralSecurityException, IOException {
    try (InputStream shipped = TestKeys.class.getResourceAsStream(fileName(bits))) {
      if (shipped != null) {
        return new String(shipped.readAllBytes(), UTF_8);
      }
    }
    if (cache == null) {
      return generate(count, bits);
    }
    Path file = cache.resolve(count + "-" + fileName(bits));
    if (!Files.exists(file)) {
      Path draft =
          Files.writeString(Files.createTempFile(cache, "keys", null), generate(count, bits));
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
    return Files.readString(file);
  }

  /** One key a line, PKCS#8 in Base64. */
  static String generate(int count, int bits) throws GeneralSecurityException {
    KeyPairGenerator generator = KeyKind.rsa(bits).generator(CryptoProvider.JDK, seeded(bits));
    return Stream.generate(() -> generator.generateKeyPair().getPrivate().getEncoded())
        .limit(count)
        .map(Base64.getEncoder()::encodeToString)
        .collect(Collectors.joining("\n"));
  }

  private static String fileName(int bits) {
    return "public-test-keys-" + bits + ".txt";
  }
}
