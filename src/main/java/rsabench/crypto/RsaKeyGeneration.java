package rsabench.crypto;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.RSAKeyGenParameterSpec;

/** RSA key generation with e = 65537. */
public final class RsaKeyGeneration {
  private RsaKeyGeneration() {}

  /** An initialised generator. Throws if the provider refuses the size. */
  public static KeyPairGenerator generator(CryptoProvider provider, int bits, SecureRandom random)
      throws GeneralSecurityException {
    KeyPairGenerator generator =
        KeyPairGenerator.getInstance("RSA", provider.serving("KeyPairGenerator", "RSA"));
    generator.initialize(new RSAKeyGenParameterSpec(bits, RSAKeyGenParameterSpec.F4), random);
    return generator;
  }

  /** A source that repeats for a seed, so that a provider finds the same primes again. */
  public static SecureRandom seeded(long seed) throws GeneralSecurityException {
    // Seeded before its first use, SHA1PRNG takes no other entropy.
    SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
    random.setSeed(Long.toString(seed).getBytes(UTF_8));
    return random;
  }
}
