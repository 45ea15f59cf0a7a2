package rsabench.crypto.channel;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** AES-CBC, then an HMAC over the IV and the ciphertext. */
final class CbcHmac implements Aead.Keyed {
  private static final int CIPHER_KEY_BYTES = 16;

  private final Cipher cipher;
  private final Mac mac;
  private final SecretKey key;

  CbcHmac(Cipher cipher, Mac mac, byte[] keys) throws GeneralSecurityException {
    this.cipher = cipher;
    this.mac = mac;
    this.key = new SecretKeySpec(keys, 0, CIPHER_KEY_BYTES, "AES");
    mac.init(
        new SecretKeySpec(
            keys, CIPHER_KEY_BYTES, keys.length - CIPHER_KEY_BYTES, mac.getAlgorithm()));
  }

  @Override
  public int seal(byte[] iv, byte[] message, byte[] out) throws GeneralSecurityException {
    cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(iv));
    int length = cipher.doFinal(message, 0, message.length, out);
    mac.update(iv);
    mac.update(out, 0, length);
    mac.doFinal(out, length);
    return length + mac.getMacLength();
  }

  @Override
  public int open(byte[] iv, byte[] sealed, byte[] out) throws GeneralSecurityException {
    int length = Math.max(0, sealed.length - mac.getMacLength());
    mac.update(iv);
    mac.update(sealed, 0, length);
    if (!MessageDigest.isEqual(mac.doFinal(), Arrays.copyOfRange(sealed, length, sealed.length))) {
      throw new AEADBadTagException("The MAC does not match");
    }
    cipher.init(Cipher.DECRYPT_MODE, key, new IvParameterSpec(iv));
    return cipher.doFinal(sealed, 0, length, out);
  }
}
