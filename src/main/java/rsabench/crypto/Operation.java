package rsabench.crypto;

import java.security.GeneralSecurityException;

/** An initialised cipher or signer: exactly the work that a benchmark times. */
@FunctionalInterface
public interface Operation {
  byte[] apply(byte[] input) throws GeneralSecurityException;
}
