package rsabench.crypto.engine;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.RsaPadding;
import rsabench.crypto.scheme.Signing;
import rsabench.crypto.scheme.TimedCall;
import rsabench.crypto.scheme.Verifier;

/** Has a provider judge what our own engine makes, before it is timed. A failed check throws. */
public final class EngineCheck {
  private EngineCheck() {}

  /** The engine's signer, once the JDK has accepted its signature. */
  public static TimedCall signer(PaddedEngine engine, byte[] message)
      throws GeneralSecurityException {
    TimedCall signer = engine.signer();
    PublicKey key = engine.key().publicKey(CryptoProvider.JDK);
    Verifier verifier = Signing.PSS.on(CryptoProvider.JDK).verifier(key);
    require(verifier.accepts(message, signer.apply(message)), "the JDK rejects its signature");
    return signer;
  }

  /** Returns a ciphertext that both the decryptor and the checker open. */
  public static byte[] cipher(
      MultiPrimeKey key,
      RsaPadding padding,
      TimedCall encryptor,
      TimedCall decryptor,
      byte[] message,
      CryptoProvider checker)
      throws GeneralSecurityException {
    byte[] ciphertext = encryptor.apply(message);
    for (TimedCall reader :
        List.of(padding.cipher().decryptor(checker, key.privateKey(checker)), decryptor)) {
      boolean same = Arrays.equals(message, reader.apply(ciphertext));
      require(same, "a ciphertext decrypts to a different message");
    }
    return ciphertext;
  }

  public static void generated(MultiPrimeKey key, int bits, int primes)
      throws GeneralSecurityException {
    boolean asAsked = key.modulus().bitLength() == bits && key.factors().size() == primes;
    require(asAsked, "its key is not of the size asked for");
    BigInteger value = BigInteger.TEN;
    require(
        Powers.plain(key).apply(value.modPow(key.publicExponent(), key.modulus())).equals(value),
        "the halves of its key do not match");
  }

  /** Checks a way to raise to a power against {@code modPow}. */
  public static void power(
      UnaryOperator<BigInteger> power, BigInteger value, BigInteger exponent, BigInteger modulus)
      throws GeneralSecurityException {
    boolean same = power.apply(value).equals(value.modPow(exponent, modulus));
    require(same, "its power is not that of modPow");
  }

  private static void require(boolean holds, String otherwise) throws GeneralSecurityException {
    if (!holds) {
      throw new GeneralSecurityException("The self-check failed: " + otherwise);
    }
  }
}
