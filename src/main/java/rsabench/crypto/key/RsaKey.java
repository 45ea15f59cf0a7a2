package rsabench.crypto.key;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.security.spec.RSAPrivateKeySpec;
import java.security.spec.RSAPublicKeySpec;
import rsabench.crypto.provider.CryptoProvider;

/** An RSA key as plain numbers, so that each provider can import it into its own form. */
public record RsaKey(RSAPrivateCrtKeySpec numbers) {
  public static RsaKey of(PrivateKey key) throws GeneralSecurityException {
    if (!(key instanceof RSAPrivateCrtKey crt)) {
      throw new GeneralSecurityException("The key has no CRT values: " + key.getClass().getName());
    }
    return new RsaKey(
        new RSAPrivateCrtKeySpec(
            crt.getModulus(),
            crt.getPublicExponent(),
            crt.getPrivateExponent(),
            crt.getPrimeP(),
            crt.getPrimeQ(),
            crt.getPrimeExponentP(),
            crt.getPrimeExponentQ(),
            crt.getCrtCoefficient()));
  }

  public static RsaKey fromPkcs8(byte[] encoded) throws GeneralSecurityException {
    return of(factory(CryptoProvider.JDK).generatePrivate(new PKCS8EncodedKeySpec(encoded)));
  }

  public PublicKey publicKey(CryptoProvider provider) throws GeneralSecurityException {
    return factory(provider)
        .generatePublic(new RSAPublicKeySpec(numbers.getModulus(), numbers.getPublicExponent()));
  }

  /** The private key in the provider's own form, refused if the import lost the CRT values. */
  public PrivateKey privateKey(CryptoProvider provider) throws GeneralSecurityException {
    PrivateKey key = factory(provider).generatePrivate(numbers);
    if (!(key instanceof RSAPrivateCrtKey) && !provider.isToken()) {
      throw new GeneralSecurityException(provider.label() + " dropped the key's CRT values");
    }
    return key;
  }

  /** The private key as modulus and exponent alone. */
  public PrivateKey withoutCrt(CryptoProvider provider) throws GeneralSecurityException {
    return factory(provider)
        .generatePrivate(new RSAPrivateKeySpec(numbers.getModulus(), numbers.getPrivateExponent()));
  }

  /** The private half as PKCS#8, or the public half as X.509. */
  public byte[] encoded(boolean secret) throws GeneralSecurityException {
    return secret
        ? privateKey(CryptoProvider.JDK).getEncoded()
        : publicKey(CryptoProvider.JDK).getEncoded();
  }

  public static KeyFactory factory(CryptoProvider provider) throws GeneralSecurityException {
    return provider.keyFactory("RSA");
  }
}
