package rsabench.crypto.key;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.spec.RSAKeyGenParameterSpec;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Many distinct, valid RSA keys from few primes: every pair of the test keys' primes is one. */
public final class UnseenKeys {
  private UnseenKeys() {}

  public static List<RsaKey> of(int bits, @Nullable Path cache)
      throws GeneralSecurityException, IOException {
    List<BigInteger> primes =
        TestKeys.first(TestKeys.MOST, bits, cache).stream()
            .flatMap(key -> Stream.of(key.numbers().getPrimeP(), key.numbers().getPrimeQ()))
            .sorted()
            .toList();
    List<RsaKey> keys = new ArrayList<>();
    for (int larger = 0; larger < primes.size(); larger++) {
      for (BigInteger q : primes.subList(0, larger)) {
        if (primes.get(larger).multiply(q).bitLength() == bits) {
          keys.add(key(primes.get(larger), q));
        }
      }
    }
    return keys;
  }

  private static RsaKey key(BigInteger p, BigInteger q) {
    BigInteger e = RSAKeyGenParameterSpec.F4;
    BigInteger belowP = p.subtract(BigInteger.ONE);
    BigInteger belowQ = q.subtract(BigInteger.ONE);
    BigInteger d = e.modInverse(belowP.multiply(belowQ));
    return new RsaKey(
        new RSAPrivateCrtKeySpec(
            p.multiply(q), e, d, p, q, d.mod(belowP), d.mod(belowQ), q.modInverse(p)));
  }
}
