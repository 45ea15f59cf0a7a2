package rsabench.crypto.provider;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import rsabench.catalog.SkipReason;

/** A provider cannot do something here. The runner knows this class by name, and skips the case. */
public final class UnsupportedException extends GeneralSecurityException {
  private static final long serialVersionUID = 1L;

  private final SkipReason reason;

  public UnsupportedException(SkipReason reason, Object... details) {
    super(reason.text(details));
    this.reason = reason;
  }

  /** The provider's own words are the last of the details. Its class may be unknown to the host. */
  public UnsupportedException(Throwable cause, SkipReason reason, Object... details) {
    this(reason, Stream.concat(Arrays.stream(details), Stream.of(words(cause))).toArray());
  }

  public SkipReason reason() {
    return reason;
  }

  private static String words(Throwable cause) {
    return Refusals.words(Objects.requireNonNullElse(cause.getCause(), cause));
  }
}
