package rsabench.crypto;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.MGF1ParameterSpec;
import javax.crypto.Cipher;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;

/** RSAES-OAEP with SHA-256 and MGF1-SHA-256. */
public final class RsaOaep {
  private static final int HASH_BYTES = 32;

  private RsaOaep() {}

  /** The longest message that fits (RFC 8017, 7.1.1); negative if none does. */
  public static int capacity(int bits) {
    return RsaSizes.outputBytes(bits) - 2 * HASH_BYTES - 2;
  }

  public static Operation encryptor(CryptoProvider provider, PublicKey key)
      throws GeneralSecurityException {
    return initialised(provider, Cipher.ENCRYPT_MODE, key, PSource.PSpecified.DEFAULT);
  }

  public static Operation decryptor(CryptoProvider provider, PrivateKey key)
      throws GeneralSecurityException {
    return decryptor(provider, key, PSource.PSpecified.DEFAULT);
  }

  static Operation decryptor(CryptoProvider provider, PrivateKey key, PSource label)
      throws GeneralSecurityException {
    return initialised(provider, Cipher.DECRYPT_MODE, key, label);
  }

  /** The JCA provider that does the work. Throws if this JDK will not let it. */
  public static Provider servedBy(CryptoProvider provider) throws GeneralSecurityException {
    return cipher(provider).getProvider();
  }

  private static Operation initialised(CryptoProvider provider, int mode, Key key, PSource label)
      throws GeneralSecurityException {
    Cipher cipher = cipher(provider);
    // Left to their defaults, SunJCE masks with SHA-1 and Bouncy Castle with SHA-256.
    cipher.init(
        mode, key, new OAEPParameterSpec("SHA-256", "MGF1", MGF1ParameterSpec.SHA256, label));
    return cipher::doFinal;
  }

  private static Cipher cipher(CryptoProvider provider) throws GeneralSecurityException {
    try {
      return Cipher.getInstance("RSA/ECB/OAEPPadding", provider.serving("Cipher", "RSA"));
    } catch (SecurityException unsigned) {
      throw new GeneralSecurityException(
          "This JDK takes ciphers only from signed jars, as Oracle's does; use an OpenJDK build",
          unsigned);
    }
  }
}
