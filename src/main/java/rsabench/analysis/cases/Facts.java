package rsabench.analysis.cases;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.output.document.Numbers;
import rsabench.output.document.Texts;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Mode;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Fact;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;

/** Where and how the inputs were measured, as far as they say. */
public final class Facts {
  /** More are fitted to their cases, and a list of them would tell a reader nothing. */
  private static final int MOST_WARM_UPS = 3;

  private interface Reader extends Function<Measurement, Optional<String>> {}

  private Facts() {}

  public static Map<Fact, String> of(ResultSet results) {
    Map<Fact, String> facts = new LinkedHashMap<>();
    RunRecord run = results.run();
    if (run == null) {
      facts.put(Fact.FILE, Input.fileName(results));
    } else {
      Request request = run.request();
      facts.put(Fact.DATE, run.date().toString());
      facts.compute(Fact.LABEL, (fact, none) -> request.origin().label());
      // The folder that a comparison was started in says nothing of either side's jar.
      facts.compute(
          Fact.REVISION,
          (fact, none) -> run.pairing() == null ? request.origin().revision() : null);
      String time = Numbers.duration(Duration.ofSeconds((long) run.seconds()));
      Set<CaseId> shown = run.cases().stream().map(CaseStatus::id).collect(Collectors.toSet());
      boolean part = !run.groups().stream().allMatch(shown::containsAll);
      facts.put(
          Fact.PROFILE,
          request.profile() + (part ? ", part of a run of " : ", measured in ") + time);
      results.pairing().ifPresent(pairing -> facts.put(Fact.SUBJECT, pairing.subject()));
      facts.putAll(run.environment().facts());
      if (run.environment().providers().isEmpty() || (part && !loadedProviders(run).isEmpty())) {
        String loaded = String.join(", ", loadedProviders(run));
        facts.compute(Fact.PROVIDERS, (fact, none) -> loaded.isEmpty() ? null : loaded);
      }
      if (request.key() != null) {
        facts.put(Fact.KEY, request.key().describe());
      }
      facts.put(Fact.SEED, Long.toString(request.seed()));
    }
    for (Map.Entry<Fact, Reader> fact : stated(results).entrySet()) {
      Stream<Optional<String>> said = results.measurements().stream().map(fact.getValue());
      List<String> values = said.flatMap(Optional::stream).distinct().toList();
      if (fact.getKey() == Fact.WARM_UP && values.size() > MOST_WARM_UPS) {
        facts.put(Fact.WARM_UP, "differs from case to case");
      } else if (!values.isEmpty()) {
        facts.put(fact.getKey(), Texts.firstFew(values, "; "));
      }
    }
    return facts;
  }

  /** What one case of these results says for itself. */
  public static Map<Fact, String> of(ResultSet results, Measurement measurement) {
    Map<Fact, String> facts = new LinkedHashMap<>();
    stated(results)
        .forEach(
            (name, fact) -> fact.apply(measurement).ifPresent(value -> facts.put(name, value)));
    return facts;
  }

  private static Map<Fact, Reader> stated(ResultSet results) {
    Map<Fact, Reader> stated = new LinkedHashMap<>();
    stated.put(
        Fact.TOOL, m -> m.setting("tool").or(() -> m.setting("jmhVersion").map(v -> "JMH " + v)));
    stated.put(Fact.METHOD, m -> m.setting("method"));
    stated.put(Fact.JAVA, m -> m.setting("jdkVersion"));
    if (results.run() == null) {
      stated.put(Fact.VM, m -> m.setting("vmName"));
      stated.put(Fact.JVM_FLAGS, m -> m.setting("jvmArgs").filter(flags -> !flags.isEmpty()));
    }
    stated.put(Fact.FORKS, m -> Optional.ofNullable(m.forkCount()).map(String::valueOf));
    stated.put(Fact.WARM_UP, m -> iterations(m, "warmup"));
    stated.put(Fact.MEASUREMENT, m -> iterations(m, "measurement"));
    return stated;
  }

  public static List<String> loadedProviders(RunRecord run) {
    return run.cases().stream()
        .map(status -> status.notes().get(CaseStatus.SERVED_BY))
        .filter(Objects::nonNull)
        .distinct()
        .sorted()
        .toList();
  }

  private static Optional<String> iterations(Measurement measurement, String phase) {
    boolean shots = measurement.id().mode() == Mode.SINGLE_SHOT;
    String count = measurement.setting(phase + "Iterations").orElse(null);
    if (count == null || (shots && count.equals("0"))) {
      return Optional.empty();
    }
    String length =
        shots
            ? " single shot" + (count.equals("1") ? "" : "s")
            : measurement.setting(phase + "Time").map(time -> " x " + time).orElse(" iterations");
    String batch = measurement.setting(phase + "BatchSize").orElse("1");
    return Optional.of(count + length + (batch.equals("1") ? "" : " in batches of " + batch));
  }
}
