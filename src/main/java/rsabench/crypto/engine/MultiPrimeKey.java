package rsabench.crypto.engine;

import static java.math.BigInteger.ONE;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.RSAKeyGenParameterSpec;
import java.security.spec.RSAPrivateKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rsabench.catalog.SkipReason;
import rsabench.crypto.key.RsaKey;
import rsabench.crypto.key.TestKeys;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.UnsupportedException;

/** An RSA key of two or more primes (RFC 8017, 3.2). A subject to measure, not for production. */
public record MultiPrimeKey(
    BigInteger modulus,
    BigInteger publicExponent,
    BigInteger privateExponent,
    List<Factor> factors) {
  public static final int MOST_PRIMES = 8;

  private static final int SMALLEST_PRIME_BITS = 64;

  /**
   * One prime with its share of the private operation.
   *
   * @param before the product of the primes before it
   * @param coefficient the inverse of that product, modulo this prime
   */
  public record Factor(
      BigInteger prime, BigInteger exponent, BigInteger before, BigInteger coefficient) {}

  public static MultiPrimeKey of(List<BigInteger> primes, BigInteger publicExponent) {
    BigInteger lambda =
        primes.stream()
            .map(prime -> prime.subtract(ONE))
            .reduce(ONE, (a, b) -> a.divide(a.gcd(b)).multiply(b));
    BigInteger privateExponent = publicExponent.modInverse(lambda);
    List<Factor> factors = new ArrayList<>();
    BigInteger product = ONE;
    for (BigInteger prime : primes) {
      factors.add(
          new Factor(
              prime, privateExponent.mod(prime.subtract(ONE)), product, product.modInverse(prime)));
      product = product.multiply(prime);
    }
    return new MultiPrimeKey(product, publicExponent, privateExponent, List.copyOf(factors));
  }

  /** A key with e = 65537 and a modulus of exactly this size. */
  public static MultiPrimeKey generate(int bits, int count, Random random, Workers workers)
      throws UnsupportedException {
    require(bits, count);
    Set<BigInteger> primes = new LinkedHashSet<>();
    while (primes.size() < count) {
      // Each lies within 1/2k of its greatest value, so the product of k is over half of its own.
      primes.add(
          PrimeSearch.find(
              (bits + primes.size()) / count,
              2 * count,
              RSAKeyGenParameterSpec.F4,
              random,
              workers));
    }
    return of(List.copyOf(primes), RSAKeyGenParameterSpec.F4);
  }

  /** The same keys in every fork. With two primes they are the ones that the providers use. */
  public static List<MultiPrimeKey> testKeys(int bits, int count, @Nullable Path cache)
      throws GeneralSecurityException, IOException {
    if (count == 2) {
      return TestKeys.of(bits, cache).stream()
          .map(RsaKey::numbers)
          .map(key -> of(List.of(key.getPrimeQ(), key.getPrimeP()), key.getPublicExponent()))
          .toList();
    }
    List<MultiPrimeKey> keys = new ArrayList<>();
    try (Workers one = new Workers(1)) {
      while (keys.size() < TestKeys.PER_SIZE) {
        keys.add(generate(bits, count, new Random(keys.size()), one));
      }
    }
    return keys;
  }

  public static void require(int bits, int count) throws UnsupportedException {
    if (count < 2 || count > MOST_PRIMES || bits / count < SMALLEST_PRIME_BITS) {
      throw new UnsupportedException(
          SkipReason.IMPOSSIBLE_PRIMES, MOST_PRIMES, SMALLEST_PRIME_BITS);
    }
  }

  public PublicKey publicKey(CryptoProvider provider) throws GeneralSecurityException {
    return RsaKey.factory(provider).generatePublic(new RSAPublicKeySpec(modulus, publicExponent));
  }

  /** Without CRT values, which is the only way that a provider takes more than two primes. */
  public PrivateKey privateKey(CryptoProvider provider) throws GeneralSecurityException {
    return RsaKey.factory(provider)
        .generatePrivate(new RSAPrivateKeySpec(modulus, privateExponent));
  }
}
