package rsabench.crypto;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;

/** RSASSA-PSS with SHA-256, MGF1-SHA-256 and a 32-byte salt. */
public final class RsaPss {
  /** The encoded message holds the hash, the salt and two bytes more (RFC 8017, 9.1.1). */
  public static final int SMALLEST_BITS = 8 * (32 + 32 + 1) + 2;

  private static final String ALGORITHM = "RSASSA-PSS";
  private static final PSSParameterSpec PARAMETERS =
      new PSSParameterSpec(
          "SHA-256", "MGF1", MGF1ParameterSpec.SHA256, 32, PSSParameterSpec.TRAILER_FIELD_BC);

  private RsaPss() {}

  public static Operation signer(CryptoProvider provider, PrivateKey key)
      throws GeneralSecurityException {
    Signature signature = signature(provider);
    signature.initSign(key);
    return message -> {
      signature.update(message);
      return signature.sign();
    };
  }

  public static Verifier verifier(CryptoProvider provider, PublicKey key)
      throws GeneralSecurityException {
    Signature signature = signature(provider);
    signature.initVerify(key);
    return (message, signed) -> {
      signature.update(message);
      return signature.verify(signed);
    };
  }

  /** The JCA provider that does the work. */
  public static Provider servedBy(CryptoProvider provider) throws GeneralSecurityException {
    return provider.serving("Signature", ALGORITHM);
  }

  private static Signature signature(CryptoProvider provider) throws GeneralSecurityException {
    Signature signature = Signature.getInstance(ALGORITHM, servedBy(provider));
    signature.setParameter(PARAMETERS);
    return signature;
  }
}
