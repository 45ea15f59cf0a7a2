package rsabench.study.advice;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.JAVA;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.stats.Interval;
import rsabench.catalog.Param;
import rsabench.crypto.scheme.Digest;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.results.Labelled;
import rsabench.study.policy.Policy.SchemeRules;

/**
 * A scheme on a provider, with what the question's load would cost there.
 *
 * @param deploymentRules what the use that {@code --for} names makes of it
 * @param busy the cores that are busy on average
 * @param cores those, over the utilisation. For a token, both count sessions
 * @param most calls a second of each kind alone on the user's cores, or NaN without {@code --cores}
 * @param againstUsual its cost over RSA-2048's on the same provider, or NaN
 * @param verifySeconds what each signature costs whoever checks it, or NaN
 * @param besides the cores that the question's other use takes
 */
record Candidate(
    Scheme scheme,
    String provider,
    SchemeRules policyRules,
    SchemeRules deploymentRules,
    Map<ServiceCall, CaseResult> calls,
    Optional<CaseResult> keys,
    Interval busy,
    Interval cores,
    Map<ServiceCall, Latency> p99,
    Map<ServiceCall, Double> most,
    double againstUsual,
    double verifySeconds,
    Interval besides) {
  /**
   * A call's p99 on so many cores at a rate.
   *
   * @param measured by a load run. Otherwise it is the model's, which is a floor
   */
  record Latency(double seconds, int servers, double rate, boolean measured) {}

  /** Whether the load fits the user's cores, best first. */
  enum Fit implements Labelled {
    YES,
    UNDECIDED,
    NO;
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
    Interval needed = needed(question).plus(besides);
    return Optional.of(
        needed.high() <= own ? Fit.YES : needed.low() > own ? Fit.NO : Fit.UNDECIDED);
  }

  /** Of the user's cores. None for a token. */
  Interval needed(Question question) {
    Integer own = question.cores();
    if (own == null || isOnToken()) {
      return isOnToken() ? Interval.exact(0) : cores;
    }
    // Threads may scale worse than one call suggests, which only a load run shows.
    double share =
        calls.keySet().stream().mapToDouble(call -> question.rate(call) / most(call)).sum();
    return cores.times(share * own / busy.value());
  }

  /** How many machines like the user's it needs. Null without {@code --cores}, and for a token. */
  @Nullable Integer instances(Question question) {
    Integer own = question.cores();
    return own == null || isOnToken()
        ? null
        : Math.max(1, (int) Math.ceil(needed(question).plus(besides).value() / own));
  }

  /** Empty unless several were measured. */
  String jdk() {
    return calls.values().iterator().next().get(JAVA);
  }

  String withJdk() {
    return jdk().isEmpty() ? "" : " with JDK " + jdk();
  }

  double verifyOver(Candidate other) {
    return verifySeconds / other.verifySeconds;
  }

  Candidate beside(Interval other) {
    return new Candidate(
        scheme,
        provider,
        policyRules,
        deploymentRules,
        calls,
        keys,
        busy,
        cores,
        p99,
        most,
        againstUsual,
        verifySeconds,
        other);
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

  /** What the options count between them, such as "cores or sessions". */
  static String servers(Stream<Candidate> options) {
    return options.map(each -> each.server() + "s").distinct().collect(joining(" or "));
  }

  /** The provider that really served, for a reader. */
  String servedBy() {
    return new CaseSet(List.copyOf(calls.values())).providers() + withJdk();
  }

  /** What one core or session does when it never rests, in the question's mix of calls. */
  double callsPerSecond(Question question) {
    return calls.keySet().stream().mapToDouble(question::rate).sum() / busy.value();
  }

  /** The call whose p99 is the longest. */
  private ServiceCall slowest() {
    return Collections.max(p99.keySet(), Comparator.comparingDouble(call -> p99(call).seconds));
  }

  Latency p99(ServiceCall call) {
    return requireNonNull(p99.get(call));
  }

  double most(ServiceCall call) {
    return requireNonNull(most.get(call));
  }

  CaseResult times(ServiceCall call) {
    return requireNonNull(calls.get(call));
  }

  Latency worstP99() {
    return p99(slowest());
  }

  /** The command that measures the p99 of its slowest call. */
  String loadCommand() {
    Latency latency = worstP99();
    String name =
        provider.matches("[\\w.]+") ? provider : "'" + provider.replace("'", "'\\''") + "'";
    List<String> words = new ArrayList<>(List.of("--algorithm", SchemeNames.argument(scheme)));
    calls.values().stream()
        .map(each -> each.get(DIGEST))
        .filter(digest -> Digest.named(digest).isPresent())
        .findAny()
        .ifPresent(digest -> words.add("--digest " + digest));
    words.add("--operation " + slowest().label() + " --provider " + name);
    if (isOnToken() || Param.isUsersProvider(provider)) {
      words.add(isOnToken() ? "--pkcs11 FILE" : "--provider-jar FILE");
    }
    words.add("--threads " + latency.servers);
    words.add("--rate " + (long) Math.ceil(latency.rate / (1 + 1e-9)));
    return "java -jar benchmarks.jar load " + String.join(" ", words);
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
