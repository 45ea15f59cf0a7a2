package rsabench.analysis.cases;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import rsabench.output.document.Numbers;
import rsabench.output.document.Texts;
import rsabench.results.Measurement;
import rsabench.results.Mode;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Fact;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;

/** Where and how the inputs were measured, as far as they say. */
public final class Facts {

  /** More are fitted to their cases, and a list of them would tell a reader nothing. */
  private static final int MOST_WARM_UPS = 3;

  private Facts() {}

  public static Map<Fact, String> of(ResultSet results) {
    Map<Fact, String> facts = new LinkedHashMap<>();
    RunRecord run = results.run();
    if (run == null) {
      facts.put(Fact.FILE, Input.fileName(results));
    } else {
      facts.put(Fact.DATE, run.date().toString());
      Optional.ofNullable(run.request().origin().label())
          .ifPresent(label -> facts.put(Fact.LABEL, label));
      Optional.ofNullable(run.request().origin().revision())
          .ifPresent(revision -> facts.put(Fact.REVISION, revision));
      facts.put(
          Fact.PROFILE,
          run.request().profile()
              + ", measured in "
              + Numbers.duration(Duration.ofSeconds((long) run.seconds())));
      results.pairing().ifPresent(pairing -> facts.put(Fact.SUBJECT, pairing.subject()));
      facts.putAll(run.environment().facts());
      if (run.environment().providers().isEmpty()) {
        facts.compute(
            Fact.PROVIDERS,
            (name, none) -> loaded(run).isEmpty() ? null : String.join(", ", loaded(run)));
      }
      if (run.request().key() != null) {
        facts.put(Fact.KEY, run.request().key().describe());
      }
      facts.put(Fact.SEED, Long.toString(run.request().seed()));
    }
    stated(results)
        .forEach(
            (name, fact) -> {
              List<String> values =
                  results.measurements().stream()
                      .map(fact)
                      .flatMap(Optional::stream)
                      .distinct()
                      .toList();
              if (!values.isEmpty()) {
                facts.put(
                    name,
                    name == Fact.WARM_UP && values.size() > MOST_WARM_UPS
                        ? "differs from case to case"
                        : Texts.firstFew(values, "; "));
              }
            });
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

  private static Map<Fact, Function<Measurement, Optional<String>>> stated(ResultSet results) {
    Map<Fact, Function<Measurement, Optional<String>>> stated = new LinkedHashMap<>();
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

  private static List<String> loaded(RunRecord run) {
    return run.cases().stream()
        .map(status -> status.notes().get(CaseStatus.SERVED_BY))
        .filter(Objects::nonNull)
        .distinct()
        .sorted()
        .toList();
  }

  private static Optional<String> iterations(Measurement measurement, String phase) {
    boolean shots = measurement.id().mode() == Mode.SINGLE_SHOT;
    String length =
        measurement.setting(phase + "Time").map(time -> " x " + time).orElse(" iterations");
    String batches =
        measurement
            .setting(phase + "BatchSize")
            .filter(size -> !size.equals("1"))
            .map(size -> " in batches of " + size)
            .orElse("");
    return measurement
        .setting(phase + "Iterations")
        .filter(count -> !(shots && count.equals("0")))
        .map(
            count ->
                count
                    + (shots ? " single shot" + (count.equals("1") ? "" : "s") : length)
                    + batches);
  }
}
