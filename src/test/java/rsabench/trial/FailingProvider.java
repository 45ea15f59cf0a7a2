package rsabench.trial;

import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.SignatureSpi;
import java.util.concurrent.atomic.AtomicInteger;

/** Signs as the JDK does, until it throws an Error at its fiftieth call. */
public final class FailingProvider extends Provider {
  private static final long serialVersionUID = 1L;

  public FailingProvider() {
    super("Failing", "1", "Throws an Error");
    put("Signature.SHA256withRSA", Signer.class.getName());
  }

  public static final class Signer extends SignatureSpi {
    private static final AtomicInteger CALLS = new AtomicInteger();

    private final Signature real;

    public Signer() throws NoSuchAlgorithmException {
      real = Signature.getInstance("SHA256withRSA");
    }

    @Override
    protected byte[] engineSign() throws SignatureException {
      if (CALLS.incrementAndGet() == 50) {
        throw new InternalError("the card fell out");
      }
      return real.sign();
    }

    @Override
    protected void engineInitVerify(PublicKey key) throws InvalidKeyException {
      real.initVerify(key);
    }

    @Override
    protected void engineInitSign(PrivateKey key) throws InvalidKeyException {
      real.initSign(key);
    }

    @Override
    protected void engineUpdate(byte b) throws SignatureException {
      real.update(b);
    }

    @Override
    protected void engineUpdate(byte[] bytes, int from, int length) throws SignatureException {
      real.update(bytes, from, length);
    }

    @Override
    protected boolean engineVerify(byte[] signature) throws SignatureException {
      return real.verify(signature);
    }

    @Override
    @Deprecated
    protected void engineSetParameter(String name, Object value) {
      throw new UnsupportedOperationException();
    }

    @Override
    @Deprecated
    protected Object engineGetParameter(String name) {
      throw new UnsupportedOperationException();
    }
  }
}
