package rsabench.crypto;

import java.security.GeneralSecurityException;
import java.util.Objects;

/** A provider cannot do something here. The runner knows this class by name, and skips the case. */
public final class UnsupportedException extends GeneralSecurityException {
  private static final long serialVersionUID = 1L;

  public UnsupportedException(String reason) {
    super(reason);
  }

  UnsupportedException(String refusal, Throwable cause) {
    super(
        refusal + ": " + Objects.requireNonNullElse(cause.getCause(), cause).getMessage() + ".",
        cause);
  }
}
