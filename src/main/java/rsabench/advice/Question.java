package rsabench.advice;

import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rsabench.plan.Selection;

/**
 * What a user asks.
 *
 * @param until the last year in which the key is in use
 * @param rates calls a second, each above zero
 * @param utilisation the share of each core that may be busy
 * @param chosen the providers and RSA sizes to consider, where the user chose any
 */
public record Question(
    Policy policy,
    int until,
    Map<Call, Double> rates,
    double utilisation,
    @Nullable Duration p99,
    @Nullable Integer maxSignatureBytes,
    boolean rsaOnly,
    Selection chosen) {
  /** The load of an overview. */
  private static final Map<Call, Double> USUAL_RATES =
      Map.of(Call.SIGN, 1000.0, Call.VERIFY, 1000.0);

  public Question {
    rates = Collections.unmodifiableMap(new EnumMap<>(rates.isEmpty() ? USUAL_RATES : rates));
  }

  List<Use> uses() {
    return rates.keySet().stream().map(call -> call.use).distinct().toList();
  }

  List<Call> calls(Use use) {
    return rates.keySet().stream().filter(call -> call.use == use).toList();
  }

  double rate(Call call) {
    return rates.getOrDefault(call, 0.0);
  }
}
