package rsabench.crypto.key;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Optional;
import rsabench.crypto.provider.CryptoProvider;
import rsabench.crypto.provider.ForkSecret;
import rsabench.crypto.provider.Token;

/** The user's own key, as a fork gets it from its run. */
public final class UserKey {
  private UserKey() {}

  /** Empty where this provider cannot have the private half. */
  public static Optional<KeyPair> pair(CryptoProvider provider, KeyKind kind)
      throws GeneralSecurityException, IOException {
    Optional<String> alias = ForkSecret.TOKEN_ALIAS.text().filter(unused -> provider.isToken());
    Optional<byte[]> pkcs8 = ForkSecret.PRIVATE_KEY.bytes();
    if (alias.isEmpty() && pkcs8.isEmpty()) {
      return Optional.empty();
    }
    PrivateKey key;
    if (alias.isPresent()) {
      key = Token.current().pair(alias.get()).getPrivate();
    } else if (kind.isRsa()) {
      key = RsaKey.fromPkcs8(pkcs8.orElseThrow()).privateKey(provider);
    } else {
      PKCS8EncodedKeySpec encoded = new PKCS8EncodedKeySpec(pkcs8.orElseThrow());
      key = provider.keyFactory(kind.jcaName()).generatePrivate(encoded);
    }
    return Optional.of(new KeyPair(publicKey(provider, kind), key));
  }

  /** The kind of key that costs the same: for RSA, with the user's exponent. */
  public static KeyKind alike(KeyKind kind) throws GeneralSecurityException {
    return kind.isRsa() && publicKey(CryptoProvider.JDK, kind) instanceof RSAPublicKey rsa
        ? KeyKind.rsa(rsa.getModulus().bitLength(), rsa.getPublicExponent())
        : kind;
  }

  private static PublicKey publicKey(CryptoProvider provider, KeyKind kind)
      throws GeneralSecurityException {
    return provider
        .keyFactory(kind.jcaName())
        .generatePublic(new X509EncodedKeySpec(ForkSecret.PUBLIC_KEY.bytes().orElseThrow()));
  }
}
