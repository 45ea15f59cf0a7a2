package rsabench.crypto.scheme;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.util.Optional;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.provider.CryptoProvider;

/** A way for a sender to share a new secret with the holder of a private key, in one message. */
public record KeyExchange(KeyKind keys, String padding, int outputBytes, Mechanism mechanism)
    implements Scheme {
  /** What goes on the wire, and the secret that the receiver will get from it. */
  @SuppressWarnings("ArrayRecordComponent") // A copy would be timed.
  public record Sent(byte[] wire, byte[] secret) {}

  /** Makes a new secret at each call. */
  public interface Sender {
    Sent send() throws GeneralSecurityException;
  }

  /** Key transport, key agreement or encapsulation. */
  public interface Mechanism {
    Provider servedBy(CryptoProvider provider) throws GeneralSecurityException;

    Sender sender(CryptoProvider provider, PublicKey key) throws GeneralSecurityException;

    /** Turns what came over the wire into the secret. */
    TimedCall receiver(CryptoProvider provider, PrivateKey key) throws GeneralSecurityException;
  }

  @Override
  public Optional<Digest> digest() {
    return mechanism instanceof RsaCipher cipher && cipher.isOaep()
        ? Optional.of(cipher.digest())
        : Optional.empty();
  }

  @Override
  public KeyExchange with(Digest other) {
    return digest().isEmpty()
        ? this
        : new KeyExchange(keys, padding, outputBytes, new RsaCipher(RsaPadding.OAEP, other));
  }

  @Override
  public Provider servedBy(CryptoProvider provider) throws GeneralSecurityException {
    keys.require(provider);
    if (mechanism instanceof RsaCipher cipher) {
      cipher.requireRoom(keys.rsaBits().orElse(0), RsaCipher.SECRET_BYTES);
    }
    return mechanism.servedBy(provider);
  }

  @Override
  public void check(CryptoProvider provider, KeyPair pair) throws GeneralSecurityException {
    Sender sender = mechanism.sender(provider, pair.getPublic());
    TimedCall receiver = mechanism.receiver(provider, pair.getPrivate());
    CrossCheck.exchange(provider, this, pair.getPublic(), sender, receiver);
  }
}
