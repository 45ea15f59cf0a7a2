package rsabench.crypto.scheme;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import javax.crypto.Cipher;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;
import rsabench.catalog.SkipReason;
import rsabench.crypto.key.RsaSizes;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.UnsupportedException;

/** RSA encryption, with every parameter given. Only OAEP uses the digest. */
public record RsaCipher(RsaPadding padding, Digest digest) implements KeyExchange.Mechanism {
  static final int SECRET_BYTES = 32;
  private static final int PKCS1_OVERHEAD_BYTES = 11;

  /** The longest message that fits (RFC 8017, section 7); negative if none does. */
  public int capacity(int bits) {
    return RsaSizes.outputBytes(bits) - (isOaep() ? 2 * digest.bytes() + 2 : PKCS1_OVERHEAD_BYTES);
  }

  public void requireRoom(int bits, int messageBytes) throws UnsupportedException {
    if (messageBytes > capacity(bits)) {
      String title = isOaep() ? "OAEP with " + digest.label() : "PKCS#1 v1.5";
      throw capacity(bits) < 0
          ? new UnsupportedException(SkipReason.KEY_TOO_SHORT_FOR_PADDING, title, bits)
          : new UnsupportedException(
              SkipReason.MESSAGE_TOO_LONG_FOR_KEY, title, bits, capacity(bits), messageBytes);
    }
  }

  public TimedCall encryptor(CryptoProvider provider, PublicKey key)
      throws GeneralSecurityException {
    return initialised(provider, Cipher.ENCRYPT_MODE, key, PSource.PSpecified.DEFAULT);
  }

  public TimedCall decryptor(CryptoProvider provider, PrivateKey key)
      throws GeneralSecurityException {
    return decryptor(provider, key, PSource.PSpecified.DEFAULT);
  }

  TimedCall decryptor(CryptoProvider provider, PrivateKey key, PSource label)
      throws GeneralSecurityException {
    return initialised(provider, Cipher.DECRYPT_MODE, key, label);
  }

  /** The JCA provider that does the work. Throws if there is none, or this JDK will not let it. */
  @Override
  public Provider servedBy(CryptoProvider provider) throws GeneralSecurityException {
    try {
      return cipher(provider).getProvider();
    } catch (UnsupportedException absent) {
      // SunPKCS11 registers PKCS1Padding and NoPadding only, up to JDK 25 at least.
      throw isOaep() && provider.isToken()
          ? new UnsupportedException(SkipReason.TOKEN_LACKS_OAEP)
          : absent;
    }
  }

  /** Key transport: the sender picks the secret, and encrypts it. */
  @Override
  public KeyExchange.Sender sender(CryptoProvider provider, PublicKey key)
      throws GeneralSecurityException {
    TimedCall encryptor = encryptor(provider, key);
    SecureRandom random = new SecureRandom();
    return () -> {
      byte[] secret = new byte[SECRET_BYTES];
      random.nextBytes(secret);
      return new KeyExchange.Sent(encryptor.apply(secret), secret);
    };
  }

  @Override
  public TimedCall receiver(CryptoProvider provider, PrivateKey key)
      throws GeneralSecurityException {
    return decryptor(provider, key);
  }

  boolean isOaep() {
    return padding == RsaPadding.OAEP;
  }

  private Cipher cipher(CryptoProvider provider) throws GeneralSecurityException {
    return provider.instance(
        Cipher::getInstance, isOaep() ? "RSA/ECB/OAEPPadding" : "RSA/ECB/PKCS1Padding");
  }

  private TimedCall initialised(CryptoProvider provider, int mode, Key key, PSource label)
      throws GeneralSecurityException {
    Cipher cipher = cipher(provider);
    if (isOaep()) {
      // Left to their defaults, SunJCE masks with SHA-1 and Bouncy Castle with SHA-256.
      OAEPParameterSpec oaep = new OAEPParameterSpec(digest.label(), "MGF1", digest.mgf1(), label);
      cipher.init(mode, key, oaep, provider.random());
    } else {
      cipher.init(mode, key, provider.random());
    }
    return cipher::doFinal;
  }
}
