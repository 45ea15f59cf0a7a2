package rsabench.crypto.scheme;

import java.security.GeneralSecurityException;

/** An initialised signature verifier: exactly the work that a benchmark times. */
@FunctionalInterface
public interface Verifier {
  boolean accepts(byte[] message, byte[] signature) throws GeneralSecurityException;
}
