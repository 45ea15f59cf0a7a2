package rsabench.crypto.scheme;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.X509EncodedKeySpec;
import javax.crypto.KeyAgreement;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.provider.CryptoProvider;

/** Diffie-Hellman: the sender makes a key pair for each secret, and sends its public half. */
record Agreement(KeyKind keys, String jcaName) implements KeyExchange.Mechanism {
  static KeyExchange on(KeyKind keys, String jcaName) {
    return new KeyExchange(
        keys, Scheme.NO_PADDING, keys.publicKeyBytes(), new Agreement(keys, jcaName));
  }

  @Override
  public Provider servedBy(CryptoProvider provider) throws GeneralSecurityException {
    return agreement(provider).getProvider();
  }

  @Override
  public KeyExchange.Sender sender(CryptoProvider provider, PublicKey key)
      throws GeneralSecurityException {
    KeyAgreement agreement = agreement(provider);
    KeyPairGenerator generator = keys.generator(provider, provider.random());
    return () -> {
      KeyPair own = generator.generateKeyPair();
      return new KeyExchange.Sent(
          own.getPublic().getEncoded(), secret(agreement, own.getPrivate(), key));
    };
  }

  @Override
  public TimedCall receiver(CryptoProvider provider, PrivateKey key)
      throws GeneralSecurityException {
    KeyAgreement agreement = agreement(provider);
    KeyFactory factory = provider.instance(KeyFactory::getInstance, keys.jcaName());
    return wire -> secret(agreement, key, factory.generatePublic(new X509EncodedKeySpec(wire)));
  }

  private KeyAgreement agreement(CryptoProvider provider) throws GeneralSecurityException {
    return provider.instance(KeyAgreement::getInstance, jcaName);
  }

  private static byte[] secret(KeyAgreement agreement, PrivateKey own, PublicKey theirs)
      throws GeneralSecurityException {
    agreement.init(own);
    agreement.doPhase(theirs, true);
    return agreement.generateSecret();
  }
}
