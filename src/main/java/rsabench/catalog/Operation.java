package rsabench.catalog;

import java.time.Duration;
import java.util.Arrays;
import rsabench.results.CaseId;
import rsabench.results.Labelled;

/** What a benchmark does with a key. Its method is named after that. */
public enum Operation implements Labelled {
  KEYGEN,
  ENCRYPT,
  DECRYPT,
  SIGN,
  VERIFY,
  OTHER;

  public static Operation of(CaseId id) {
    return named(id.method());
  }

  static Operation named(String method) {
    return Arrays.stream(values())
        .filter(operation -> operation.label().equals(method))
        .findFirst()
        .orElse(OTHER);
  }

  /** A guess for planning, which never reaches a result. Any other work counts as signing. */
  public Duration roughRsaTime(int bits) {
    double size = bits / 2048.0;
    double nanos =
        switch (this) {
          case KEYGEN -> 130e6 * Math.pow(size, 3.5);
          case ENCRYPT, VERIFY -> 50e3 * Math.pow(size, 2);
          case DECRYPT, SIGN, OTHER -> 1.2e6 * Math.pow(size, 2.8);
        };
    return Duration.ofNanos((long) nanos);
  }
}
