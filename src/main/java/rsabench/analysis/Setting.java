package rsabench.analysis;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Numbers;
import rsabench.document.Section;
import rsabench.document.Table;
import rsabench.document.Texts;
import rsabench.results.CaseStatus;
import rsabench.results.Measurement;
import rsabench.results.Mode;
import rsabench.results.ResultSet;
import rsabench.results.RunRecord;

/** Where and how the inputs were measured, as far as they say. */
final class Setting {
  private static final String WARM_UP = "Warm-up";

  /** More are fitted to their cases, and a list of them would tell a reader nothing. */
  private static final int MOST_WARM_UPS = 3;

  private Setting() {}

  static Section section(List<Source> sources) {
    List<Map<String, String>> facts =
        sources.stream().map(source -> facts(source.results())).toList();
    List<String> names = facts.stream().flatMap(each -> each.keySet().stream()).distinct().toList();
    List<Column> columns = new ArrayList<>(List.of(Column.text("Fact", names, name -> name)));
    for (int i = 0; i < sources.size(); i++) {
      Map<String, String> known = facts.get(i);
      columns.add(
          Column.text(
              sources.size() == 1 ? "Value" : sources.get(i).label(),
              names,
              name -> known.getOrDefault(name, Cell.UNKNOWN.text())));
    }
    return Section.of("Environment", new Table("Where and how it was measured", columns));
  }

  static Map<String, String> facts(ResultSet results) {
    Map<String, String> facts = new LinkedHashMap<>();
    RunRecord run = results.run();
    if (run == null) {
      facts.put("File", Source.fileName(results));
    } else {
      facts.put("Date", run.date().toString());
      facts.put(
          "Profile",
          run.request().profile()
              + ", measured in "
              + Numbers.duration(Duration.ofSeconds((long) run.seconds())));
      results.pairing().ifPresent(pairing -> facts.put("Subject", pairing.subject()));
      facts.putAll(run.environment().facts());
      if (run.environment().providers().isEmpty()) {
        facts.compute(
            "Providers",
            (name, none) -> loaded(run).isEmpty() ? null : String.join(", ", loaded(run)));
      }
      facts.put("Seed", Long.toString(run.request().seed()));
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
                    name.equals(WARM_UP) && values.size() > MOST_WARM_UPS
                        ? "differs from case to case"
                        : Texts.firstFew(values, "; "));
              }
            });
    return facts;
  }

  /** What one case of these results says for itself. */
  static Map<String, String> facts(ResultSet results, Measurement measurement) {
    Map<String, String> facts = new LinkedHashMap<>();
    stated(results)
        .forEach(
            (name, fact) -> fact.apply(measurement).ifPresent(value -> facts.put(name, value)));
    return facts;
  }

  private static Map<String, Function<Measurement, Optional<String>>> stated(ResultSet results) {
    Map<String, Function<Measurement, Optional<String>>> stated = new LinkedHashMap<>();
    stated.put(
        "Tool", m -> m.setting("tool").or(() -> m.setting("jmhVersion").map(v -> "JMH " + v)));
    stated.put("Method", m -> m.setting("method"));
    stated.put("Java", m -> m.setting("jdkVersion"));
    if (results.run() == null) {
      stated.put("VM", m -> m.setting("vmName"));
      stated.put("JVM flags", m -> m.setting("jvmArgs").filter(flags -> !flags.isEmpty()));
    }
    stated.put("Forks", m -> Optional.ofNullable(m.forkCount()).map(String::valueOf));
    stated.put(WARM_UP, m -> iterations(m, "warmup"));
    stated.put("Measurement", m -> iterations(m, "measurement"));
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
