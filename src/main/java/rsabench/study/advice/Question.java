package rsabench.study.advice;

import static rsabench.results.BadInputException.refusal;

import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rsabench.crypto.scheme.KeyExchange;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.crypto.scheme.Schemes;
import rsabench.measure.plan.Selection;
import rsabench.study.policy.Policy;
import rsabench.study.policy.Policy.SchemeRules;
import rsabench.study.policy.Use;

/**
 * What a user asks.
 *
 * @param until the last year in which the key is in use
 * @param rates calls a second, each above zero
 * @param utilisation the share of each core that may be busy
 * @param minSecurity in bits, against a classical computer
 * @param chosen the providers and RSA sizes to consider, where the user chose any
 * @param current today's choice
 * @param cores those that the user has
 * @param deployment what a use such as JWTs can deploy, in the form of a policy
 */
public record Question(
    Policy policy,
    int until,
    Map<ServiceCall, Double> rates,
    double utilisation,
    @Nullable Duration p99,
    @Nullable Integer maxSignatureBytes,
    int minSecurity,
    boolean rsaOnly,
    Selection chosen,
    @Nullable Scheme current,
    @Nullable Integer cores,
    @Nullable Policy deployment) {
  /** The load of an overview. */
  private static final Map<ServiceCall, Double> USUAL_RATES =
      Map.of(ServiceCall.SIGN, 1000.0, ServiceCall.VERIFY, 1000.0);

  public Question {
    Map<ServiceCall, Double> usual =
        current instanceof KeyExchange ? Map.of(ServiceCall.DECRYPT, 1000.0) : USUAL_RATES;
    rates = Collections.unmodifiableMap(new EnumMap<>(rates.isEmpty() ? usual : rates));
    if (current != null && rates.keySet().stream().noneMatch(call -> call.use == Use.of(current))) {
      throw refusal("advice/current-without-rate", Use.of(current).phrase);
    }
  }

  /** The scheme that {@code --current} names. */
  public static Scheme scheme(String name) {
    for (Use use : Use.values()) {
      Scheme scheme = SchemeNames.find(use.schemes(), name, AllowedSchemes.USUAL_BITS).orElse(null);
      if (scheme == null) {
        continue;
      }
      if (scheme.keys().isRsa()
          && !name.endsWith(scheme.keys().name().substring("RSA-".length()))) {
        throw refusal("advice/current-without-size", name);
      }
      return scheme;
    }
    String signatures = SchemeNames.choices(Schemes.SIGNATURES);
    throw refusal(
        "advice/current-unknown", name, signatures, SchemeNames.choices(Schemes.EXCHANGES));
  }

  Optional<Scheme> current(Use use) {
    return Optional.ofNullable(current).filter(scheme -> Use.of(scheme) == use);
  }

  /** With no rules where no use is named. */
  SchemeRules deploymentRules(Use use, Scheme scheme) {
    return deployment == null ? new SchemeRules(List.of()) : deployment.rulesFor(use, scheme);
  }

  List<Use> uses() {
    return rates.keySet().stream().map(call -> call.use).distinct().toList();
  }

  List<ServiceCall> calls(Use use) {
    return rates.keySet().stream().filter(call -> call.use == use).toList();
  }

  double rate(ServiceCall call) {
    return rates.getOrDefault(call, 0.0);
  }
}
