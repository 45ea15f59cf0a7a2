package rsabench.crypto.scheme;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.Provider;
import java.util.Optional;
import rsabench.catalog.SkipReason;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.key.RsaSizes;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.UnsupportedException;

/**
 * A kind of key, and how it signs.
 *
 * @param digest empty where the algorithm has its hash built in
 */
public record SignatureScheme(
    KeyKind keys, String padding, int outputBytes, Optional<Digest> digest) implements Scheme {
  public static SignatureScheme pss(int bits) {
    return rsa(KeyKind.rsa(bits), "PSS");
  }

  static SignatureScheme rsa(KeyKind keys, String padding) {
    return new SignatureScheme(keys, padding, keys.publicKeyBytes(), Optional.of(Digest.SHA_256));
  }

  public Signing signing() {
    if (digest.isEmpty()) {
      return Signing.named(keys.name(), keys.family());
    }
    return padding.equals("PSS")
        ? Signing.pss(digest.get())
        : Signing.named(digest.get().with(keys.isRsa() ? "RSA" : "ECDSA"));
  }

  @Override
  public SignatureScheme with(Digest other) {
    return new SignatureScheme(keys, padding, outputBytes, digest.map(usual -> other));
  }

  @Override
  public Provider servedBy(CryptoProvider provider) throws GeneralSecurityException {
    keys.require(provider);
    if (keys.isRsa()) {
      requireRoom(keys.rsaBits().orElseThrow(), digest.orElseThrow());
    }
    return signing().on(provider).provider();
  }

  @Override
  public void check(CryptoProvider provider, KeyPair pair) throws GeneralSecurityException {
    Signing.Factory factory = signing().on(provider);
    TimedCall signer = factory.signer(pair.getPrivate());
    Verifier verifier = factory.verifier(pair.getPublic());
    CrossCheck.signature(provider, this, pair.getPublic(), signer, verifier, new byte[1]);
  }

  /** RFC 8017: PSS adds the salt and 2 bytes to the hash, and v1.5 the hash's name and 11 bytes. */
  private void requireRoom(int bits, Digest hash) throws UnsupportedException {
    int smallestForPss = 8 * (2 * hash.bytes() + 1) + 2;
    if (padding.equals("PSS") && bits < smallestForPss) {
      throw new UnsupportedException(
          SkipReason.KEY_TOO_SHORT_FOR_PSS, hash.label(), hash.bytes(), smallestForPss);
    }
    if (RsaSizes.outputBytes(bits) < hash.bytes() + 19 + 11) {
      throw new UnsupportedException(
          SkipReason.KEY_TOO_SHORT_FOR_PADDING, "PKCS#1 v1.5 with " + hash.label(), bits);
    }
  }
}
