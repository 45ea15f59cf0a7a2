package rsabench.bench;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;
import rsabench.crypto.CrossCheck;
import rsabench.crypto.CryptoProvider;
import rsabench.crypto.Operation;
import rsabench.crypto.SignatureScheme;
import rsabench.crypto.Signing;
import rsabench.crypto.Verifier;

/** One key's signer and verifier, checked, with a message and its signature. */
final class SignedMessage {
  final byte[] message;
  final byte[] signature;
  final Operation signer;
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
      all.add(
          new SignedMessage(
              provider, scheme, pair, TimedBenchmark.message(all.size(), messageBytes)));
    }
    return all;
  }

  /** With the scheme's own keys, recording who serves it. */
  static List<SignedMessage> of(CryptoProvider provider, SignatureScheme scheme, int messageBytes)
      throws GeneralSecurityException, IOException {
    ForkContext.servedBy(scheme.servedBy(provider));
    return of(
        provider, scheme, scheme.keys().pairs(provider, ForkContext.keyCache()), messageBytes);
  }

  byte[] sign() throws GeneralSecurityException {
    return signer.apply(message);
  }

  boolean verify() throws GeneralSecurityException {
    return verifier.accepts(message, signature);
  }
}
