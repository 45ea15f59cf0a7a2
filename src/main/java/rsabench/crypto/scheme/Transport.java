package rsabench.crypto.scheme;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import rsabench.crypto.provider.CryptoProvider;

/** RSA key transport: the sender picks the secret, and encrypts it. */
record Transport(RsaCipher cipher) implements KeyExchange.Mechanism {
  static final int SECRET_BYTES = 32;

  @Override
  public Provider servedBy(CryptoProvider provider) throws GeneralSecurityException {
    return cipher.servedBy(provider);
  }

  @Override
  public KeyExchange.Sender sender(CryptoProvider provider, PublicKey key)
      throws GeneralSecurityException {
    TimedCall encryptor = cipher.encryptor(provider, key);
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
    return cipher.decryptor(provider, key);
  }
}
