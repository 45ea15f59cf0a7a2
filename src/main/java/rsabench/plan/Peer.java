package rsabench.plan;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/** A program outside the JVM that signs and verifies, and is measured in processes of its own. */
public enum Peer {
  /** Times single calls, and takes turns like a fork. */
  PYTHON("python", Mode.SAMPLE_TIME),
  /** Gives one mean for each process. */
  OPENSSL("openssl", Mode.AVERAGE_TIME);

  private final String prefix;
  private final Mode mode;

  Peer(String name, Mode mode) {
    this.prefix = "peer." + name + ".";
    this.mode = mode;
  }

  public static Optional<Peer> of(CaseId id) {
    return Arrays.stream(values())
        .filter(peer -> id.benchmark().startsWith(peer.prefix))
        .findFirst();
  }

  public CaseId id(String operation, String algorithm, String padding) {
    return new CaseId(
        prefix + operation, mode, 1, Map.of("algorithm", algorithm, "padding", padding));
  }

  public static String algorithm(CaseId id) {
    return requireNonNull(id.params().get("algorithm"));
  }

  public static String padding(CaseId id) {
    return requireNonNull(id.params().get("padding"));
  }
}
