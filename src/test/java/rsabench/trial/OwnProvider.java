package rsabench.trial;

import java.security.Provider;
import java.security.SignatureException;
import org.bouncycastle.jcajce.provider.asymmetric.rsa.PSSSignatureSpi;

/**
 * A user's provider that has PSS alone. With the property {@code wrong}, it signs something else.
 */
public final class OwnProvider extends Provider {
  private static final long serialVersionUID = 1L;

  public OwnProvider() {
    super("Own", "4.2", "For tests");
    put("Signature.RSASSA-PSS", Pss.class.getName());
  }

  /** Bouncy Castle's, with a byte added to each message on request. */
  public static final class Pss extends PSSSignatureSpi.SHA256withRSA {
    @Override
    protected void engineUpdate(byte[] bytes, int offset, int length) throws SignatureException {
      super.engineUpdate(bytes, offset, length);
      if (Boolean.getBoolean("wrong")) {
        engineUpdate((byte) 0);
      }
    }
  }
}
