package rsabench.crypto;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A signature algorithm, with every parameter given.
 *
 * @param names as different providers spell it
 */
public record Signing(List<String> names, @Nullable AlgorithmParameterSpec parameters) {
  /** RSASSA-PSS with SHA-256, MGF1-SHA-256 and a 32-byte salt. The second name is Conscrypt's. */
  public static final Signing PSS =
      new Signing(
          List.of("RSASSA-PSS", "SHA256withRSA/PSS"),
          new PSSParameterSpec(
              "SHA-256", "MGF1", MGF1ParameterSpec.SHA256, 32, PSSParameterSpec.TRAILER_FIELD_BC));

  /** PKCS#1 v1.5 with SHA-256: a JWT's RS256. */
  public static final Signing PKCS1 = named("SHA256withRSA");

  /** PSS's encoded message holds the hash, the salt and two bytes more (RFC 8017, 9.1.1). */
  public static final int SMALLEST_PSS_BITS = 8 * (32 + 32 + 1) + 2;

  /** Makes new objects with no search through names or providers. */
  public record Factory(
      String name, Provider provider, @Nullable AlgorithmParameterSpec parameters) {
    public Operation signer(PrivateKey key) throws GeneralSecurityException {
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

  static Signing named(String... names) {
    return new Signing(List.of(names), null);
  }

  public Factory on(CryptoProvider provider) throws GeneralSecurityException {
    Signature found = provider.instance(Signature::getInstance, names.toArray(String[]::new));
    return new Factory(found.getAlgorithm(), found.getProvider(), parameters);
  }
}
