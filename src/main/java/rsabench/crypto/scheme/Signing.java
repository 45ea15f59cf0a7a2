package rsabench.crypto.scheme;

import static java.security.spec.PSSParameterSpec.TRAILER_FIELD_BC;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rsabench.crypto.provider.CryptoProvider;

/**
 * A signature algorithm, with every parameter given.
 *
 * @param names as different providers spell it
 */
public record Signing(List<String> names, @Nullable AlgorithmParameterSpec parameters) {
  public static final Signing PSS = pss(Digest.SHA_256);

  /** PKCS#1 v1.5 with SHA-256: a JWT's RS256. */
  public static final Signing PKCS1 = named(Digest.SHA_256.with("RSA"));

  /** Makes new objects with no search through names or providers. */
  public record Factory(
      String name, Provider provider, @Nullable AlgorithmParameterSpec parameters) {
    public TimedCall signer(PrivateKey key) throws GeneralSecurityException {
      Signature signature = signature();
      signature.initSign(key);
      return message -> {
        signature.update(message);
        return signature.sign();
      };
    }

    public Verifier verifier(PublicKey key) throws GeneralSecurityException {
      Signature signature = signature();
      signature.initVerify(key);
      return (message, signed) -> {
        signature.update(message);
        return signature.verify(signed);
      };
    }

    private Signature signature() throws GeneralSecurityException {
      Signature signature = Signature.getInstance(name, provider);
      if (parameters != null) {
        signature.setParameter(parameters);
      }
      return signature;
    }
  }

  /** The salt is as long as the hash. Conscrypt has the second name, and some tokens the third. */
  static Signing pss(Digest digest) {
    return new Signing(
        List.of("RSASSA-PSS", digest.with("RSA/PSS"), digest.with("RSASSA-PSS")),
        new PSSParameterSpec(
            digest.label(), "MGF1", digest.mgf1(), digest.bytes(), TRAILER_FIELD_BC));
  }

  public static Signing named(String... names) {
    return new Signing(List.of(names), null);
  }

  public Factory on(CryptoProvider provider) throws GeneralSecurityException {
    Signature found = provider.instance(Signature::getInstance, names.toArray(String[]::new));
    return new Factory(found.getAlgorithm(), found.getProvider(), parameters);
  }
}
