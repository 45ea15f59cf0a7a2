package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.scheme.CrossCheck;
import rsabench.crypto.scheme.SignatureScheme;
import rsabench.crypto.scheme.Signing;
import rsabench.crypto.scheme.TimedCall;
import rsabench.crypto.scheme.Verifier;

/** One key's signer and verifier, checked, with a message and its signature. */
final class SignedMessage {
  final byte[] message;
  final byte[] signature;
  final TimedCall signer;
  private final Verifier verifier;

  private SignedMessage(
      CryptoProvider provider, SignatureScheme scheme, KeyPair pair, byte[] message)
      throws GeneralSecurityException {
    Signing.Factory factory = scheme.signing().on(provider);
    this.message = message;
    this.signer = factory.signer(pair.getPrivate());
    this.verifier = factory.verifier(pair.getPublic());
    this.signature =
        CrossCheck.signature(provider, scheme, pair.getPublic(), signer, verifier, message);
  }

  static List<SignedMessage> of(
      CryptoProvider provider, SignatureScheme scheme, List<KeyPair> pairs, int messageBytes)
      throws GeneralSecurityException {
    List<SignedMessage> all = new ArrayList<>();
    for (KeyPair pair : pairs) {
      byte[] message = TimedBenchmark.message(all.size(), messageBytes);
      all.add(new SignedMessage(provider, scheme, pair, message));
    }
    return all;
  }

  /** With the keys and the digest of the fork's case, recording who serves it. */
  static List<SignedMessage> of(CryptoProvider provider, SignatureScheme usual, int messageBytes)
      throws GeneralSecurityException, IOException {
    SignatureScheme scheme = ForkContext.served(provider, usual);
    return of(provider, scheme, ForkContext.pairs(provider, scheme.keys()), messageBytes);
  }

  byte[] sign() throws GeneralSecurityException {
    return signer.apply(message);
  }

  boolean verify() throws GeneralSecurityException {
    return verifier.accepts(message, signature);
  }
}
