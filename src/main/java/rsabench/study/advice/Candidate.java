package rsabench.study.advice;

import static java.util.Objects.requireNonNull;
import static rsabench.catalog.Param.DIGEST;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.stats.Interval;
import rsabench.catalog.Param;
import rsabench.crypto.scheme.Digest;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.SchemeNames;

/**
 * A scheme on a provider, with what the question's load would cost there.
 *
 * @param deployment what the use that {@code --for} names makes of it
 * @param busy the cores that are busy on average
 * @param cores those, over the utilisation. For a token, both count sessions
 * @param most calls a second of each kind alone on the user's cores, or NaN without {@code --cores}
 * @param againstUsual its cost over RSA-2048's on the same provider, or NaN
 */
record Candidate(
    Scheme scheme,
    String provider,
    Policy.Standing standing,
    Policy.Standing deployment,
    Map<ServiceCall, CaseResult> calls,
    Optional<CaseResult> keys,
    Interval busy,
    Interval cores,
    Map<ServiceCall, Latency> p99,
    Map<ServiceCall, Double> most,
    double againstUsual) {
  /**
   * A call's p99 on so many cores at a rate.
   *
   * @param measured by a load run. Otherwise it is the model's, which is a floor
   */
  record Latency(double seconds, int servers, double rate, boolean measured) {}

  /** Whether the load fits the user's cores, best first. */
  enum Fit {
    YES,
    UNDECIDED,
    NO;

    String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  int wholeCores() {
    return (int) Math.max(1, Math.ceil(cores.value()));
  }

  /** Empty without {@code --cores}, and for a token. */
  Optional<Fit> fit(Question question) {
    Integer own = question.cores();
    if (own == null || isOnToken()) {
      return Optional.empty();
    }
    // Threads may scale worse than one call suggests, which only a load run shows.
    double share =
        calls.keySet().stream()
            .mapToDouble(call -> question.rate(call) / requireNonNull(most.get(call)))
            .sum();
    Interval needed = cores.times(share * own / busy.value());
    return Optional.of(
        needed.high() <= own ? Fit.YES : needed.low() > own ? Fit.NO : Fit.UNDECIDED);
  }

  boolean isSameAs(Candidate other) {
    return calls.equals(other.calls);
  }

  boolean isOnToken() {
    return provider.equals(Param.TOKEN);
  }

  /** What serves one call at a time. */
  String server() {
    return isOnToken() ? "session" : "core";
  }

  /** The provider that really served, for a reader. */
  String servedBy() {
    return new CaseSet(List.copyOf(calls.values())).providers();
  }

  /** What one core or session does when it never rests, in the question's mix of calls. */
  double callsPerSecond(Question question) {
    return calls.keySet().stream().mapToDouble(question::rate).sum() / busy.value();
  }

  /** The call whose p99 is the longest. */
  Map.Entry<ServiceCall, Latency> slowest() {
    return Collections.max(
        p99.entrySet(), Comparator.comparingDouble(each -> each.getValue().seconds));
  }

  /** The command that measures the p99 of its slowest call. */
  String loadCommand() {
    Latency latency = slowest().getValue();
    String name =
        provider.matches("[\\w.]+") ? provider : "'" + provider.replace("'", "'\\''") + "'";
    return "java -jar benchmarks.jar load --algorithm "
        + SchemeNames.argument(scheme)
        + calls.values().stream()
            .map(each -> each.get(DIGEST))
            .filter(digest -> Digest.named(digest).isPresent())
            .findAny()
            .map(digest -> " --digest " + digest)
            .orElse("")
        + " --operation "
        + slowest().getKey().label()
        + " --provider "
        + name
        + (isOnToken()
            ? " --pkcs11 FILE"
            : Param.isUsersProvider(provider) ? " --provider-jar FILE" : "")
        + " --threads "
        + latency.servers
        + " --rate "
        + (long) Math.ceil(latency.rate / (1 + 1e-9));
  }

  /** In unpadded base64url. */
  int jwtCharacters() {
    return (4 * scheme.outputBytes() + 2) / 3;
  }

  /** NaN between a token and software, whose sessions and cores do not compare. */
  double costOver(Candidate other) {
    return isOnToken() == other.isOnToken() ? busy.value() / other.busy.value() : Double.NaN;
  }

  double sizeOver(Candidate other) {
    return (double) scheme.outputBytes() / other.scheme.outputBytes();
  }
}
