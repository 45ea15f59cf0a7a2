package rsabench.crypto.scheme;

import java.security.GeneralSecurityException;

/** An initialised cipher or signer: exactly the work that a benchmark times. */
@FunctionalInterface
public interface TimedCall {
  byte[] apply(byte[] input) throws GeneralSecurityException;
}
