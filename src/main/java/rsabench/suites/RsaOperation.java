package rsabench.suites;

import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/** The five operations of the {@code rsa} suite, in the order of its report. */
public enum RsaOperation {
  KEYGEN("KeyGeneration.keygen", "Key generation", Mode.SINGLE_SHOT, 130, 3.5),
  ENCRYPT("Oaep.encrypt", "OAEP encrypt", Mode.SAMPLE_TIME, 0.05, 2),
  DECRYPT("Oaep.decrypt", "OAEP decrypt", Mode.SAMPLE_TIME, 1.2, 2.8),
  SIGN("Pss.sign", "PSS sign", Mode.SAMPLE_TIME, 1.2, 2.8),
  VERIFY("Pss.verify", "PSS verify", Mode.SAMPLE_TIME, 0.05, 2);

  private final String benchmark;
  private final String title;
  private final Mode mode;
  private final double roughMillisAt2048;
  private final double roughExponent;

  RsaOperation(
      String name, String title, Mode mode, double roughMillisAt2048, double roughExponent) {
    this.benchmark = Params.benchmark(name);
    this.title = title;
    this.mode = mode;
    this.roughMillisAt2048 = roughMillisAt2048;
    this.roughExponent = roughExponent;
  }

  static Optional<RsaOperation> of(CaseId id) {
    return Arrays.stream(values())
        .filter(
            operation -> operation.benchmark.equals(id.benchmark()) && operation.mode == id.mode())
        .findFirst();
  }

  String benchmark() {
    return benchmark;
  }

  public String title() {
    return title;
  }

  public Mode mode() {
    return mode;
  }

  /** A guess for planning. It never reaches a result. */
  public Duration roughTime(int bits) {
    return Duration.ofNanos(
        (long) (1e6 * roughMillisAt2048 * Math.pow(bits / 2048.0, roughExponent)));
  }
}
