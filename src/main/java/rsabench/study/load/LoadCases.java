package rsabench.study.load;

import static java.util.Objects.requireNonNull;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.KEY;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.results.BadInputException.refusal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Operation;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.scheme.Digest;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.crypto.scheme.Schemes;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Selection;
import rsabench.results.CaseId;
import rsabench.results.run.KeyFacts;
import rsabench.study.suites.KeyAndDigest;
import rsabench.study.suites.Providers;
import rsabench.study.suites.Suites;

/** Plans the cases that a load run is asked for. */
public final class LoadCases {
  private static final Map<Operation, Benchmark> BENCHMARKS =
      Map.of(
          Operation.SIGN, Benchmark.SCHEME_SIGN,
          Operation.VERIFY, Benchmark.SCHEME_VERIFY,
          Operation.DECRYPT, Benchmark.EXCHANGE_RECEIVE,
          Operation.ENCRYPT, Benchmark.EXCHANGE_SEND);

  private LoadCases() {}

  /** Without an operation, it is what the first algorithm does with its private key. */
  public static Plan plan(Selection chosen, @Nullable String operationName) {
    KeyFacts key = chosen.key();
    List<String> names = chosen.values(ALGORITHM, List.of());
    Operation operation = operation(operationName, names);
    Schemes<?> schemes =
        operation == Operation.SIGN || operation == Operation.VERIFY
            ? Schemes.SIGNATURES
            : Schemes.EXCHANGES;
    String usualBits = key != null && KeyKind.isRsa(key) ? "" + key.bits() : "2048";
    List<String> sizes = chosen.numbers(BITS, 512, 16384, List.of(usualBits));
    Benchmark benchmark = requireNonNull(BENCHMARKS.get(operation));
    Optional<Digest> digest = KeyAndDigest.of(chosen).digest();
    List<CaseId> ids = new ArrayList<>();
    for (String name : names.isEmpty() ? List.of(usual(schemes, key)) : names) {
      for (String bits : sizes) {
        Scheme scheme = SchemeNames.find(schemes, name, Integer.parseInt(bits)).orElse(null);
        if (scheme == null) {
          throw refusal(
              "load-report/no-algorithm", name, operation.label(), SchemeNames.choices(schemes));
        }
        for (String provider : Providers.chosen(chosen.values(PROVIDER, List.of(Providers.JDK)))) {
          ids.add(KeyAndDigest.id(benchmark, digest.map(scheme::with).orElse(scheme), provider));
        }
      }
    }
    Plan plan = Suites.plan(ids.stream().distinct().toList(), key, List.of());
    if (key != null && plan.statuses().stream().noneMatch(status -> KEY.isIn(status.id()))) {
      throw refusal("load-report/key-unused", key.kind());
    }
    if (plan.cases().isEmpty()) {
      throw refusal("load-report/all-skipped", plan.skipped().values().iterator().next());
    }
    return plan;
  }

  private static Operation operation(@Nullable String name, List<String> algorithms) {
    if (name == null) {
      return algorithms.isEmpty() || !SchemeNames.exchangesKeys(algorithms.get(0))
          ? Operation.SIGN
          : Operation.DECRYPT;
    }
    for (Operation each : BENCHMARKS.keySet()) {
      if (each.label().equalsIgnoreCase(name)) {
        return each;
      }
    }
    throw refusal("load-report/no-operation", name);
  }

  private static String usual(Schemes<?> schemes, @Nullable KeyFacts key) {
    return key == null || KeyKind.isRsa(key)
        ? schemes.equals(Schemes.SIGNATURES) ? "RS256" : "RSA"
        : schemes.others().stream()
            .map(Scheme::title)
            .filter(key::fits)
            .findFirst()
            .orElse(key.kind());
  }
}
