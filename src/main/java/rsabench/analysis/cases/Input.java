package rsabench.analysis.cases;

import static java.util.Objects.requireNonNullElse;
import static rsabench.results.BadInputException.refusal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.Measurement;
import rsabench.results.run.Fact;
import rsabench.results.run.ResultSet;
import rsabench.results.run.ShortNames;

/** An input under the label that the report gives it. */
public record Input(String label, ResultSet results) {
  /** What may label an input, the most telling first. */
  private static final List<Fact> TELLING =
      List.of(
          Fact.LABEL,
          Fact.CPU,
          Fact.CPU_MODEL,
          Fact.JAVA,
          Fact.TOOL,
          Fact.OS,
          Fact.JDK,
          Fact.VM,
          Fact.CORES,
          Fact.PROVIDERS,
          Fact.JVM_FLAGS);

  /** An input as the user named it: with a label of their own, or without. */
  public record Given(@Nullable String label, ResultSet results) {}

  /** An input that stands alone. */
  public static Input of(ResultSet results) {
    return labelled(List.of(new Given(null, results))).get(0);
  }

  /** Labels each input that has none by what differs between them, or else by its name. */
  public static List<Input> labelled(List<Given> inputs) {
    List<String> own = inputs.stream().map(Given::label).filter(Objects::nonNull).toList();
    if (!distinct(own)) {
      throw refusal("report/same-label", String.join(", ", own));
    }
    List<ResultSet> sets = ShortNames.completed(inputs.stream().map(Given::results).toList());
    List<String> files = sets.stream().map(Input::fileName).toList();
    List<String> paths = sets.stream().map(ResultSet::name).toList();
    for (List<String> derived : List.of(differences(sets), files, paths)) {
      List<Input> labelled = labelled(inputs, sets, derived::get);
      List<String> labels = labelled.stream().map(Input::label).toList();
      if (distinct(labels) && !labels.contains("")) {
        return labelled;
      }
    }
    return labelled(inputs, sets, i -> files.get(i) + " #" + (i + 1));
  }

  /** The cases, each repeat of one numbered. */
  public CaseSet cases() {
    return cases(Catalog.BUNDLED::hasIndependentShots);
  }

  public CaseSet cases(Predicate<CaseId> hasIndependentShots) {
    Map<CaseId, Integer> copies = new HashMap<>();
    List<CaseResult> cases = new ArrayList<>();
    Siblings siblings = new Siblings();
    for (Measurement each : results.measurements()) {
      int copy = copies.merge(each.id(), 1, Integer::sum);
      boolean shots = hasIndependentShots.test(each.id());
      cases.add(new CaseResult(label, copy, each, shots, results.run(), siblings));
    }
    cases.forEach(siblings::add);
    return new CaseSet(cases);
  }

  /** Without the folders above it, which would put a user's name into a report. */
  static String fileName(ResultSet results) {
    return String.valueOf(Path.of(results.name()).toAbsolutePath().normalize().getFileName());
  }

  private static List<Input> labelled(
      List<Given> inputs, List<ResultSet> sets, IntFunction<String> derived) {
    IntFunction<String> label = i -> requireNonNullElse(inputs.get(i).label(), derived.apply(i));
    return IntStream.range(0, sets.size())
        .mapToObj(i -> new Input(label.apply(i), sets.get(i)))
        .toList();
  }

  /**
   * Adds facts until they tell the inputs apart; CPU and Java version always, where they differ.
   */
  private static List<String> differences(List<ResultSet> sets) {
    List<Map<Fact, String>> facts = sets.stream().map(Facts::of).toList();
    List<String> labels = new ArrayList<>(Collections.nCopies(sets.size(), ""));
    for (Fact name : TELLING) {
      List<String> values = facts.stream().map(known -> known.getOrDefault(name, "")).toList();
      boolean wanted = !distinct(labels) || labels.contains("") || name == Fact.JAVA;
      boolean brief = values.stream().allMatch(value -> value.length() <= 48);
      // A run that did not record its model may well have had the same.
      boolean known = name != Fact.CPU_MODEL || !values.contains("");
      if (wanted && brief && known && Set.copyOf(values).size() > 1) {
        for (int i = 0; i < labels.size(); i++) {
          labels.set(i, extended(labels.get(i), name, values.get(i)));
        }
      }
    }
    return labels;
  }

  private static String extended(String label, Fact name, String value) {
    String phrase =
        switch (name) {
          case JAVA -> "JDK " + value;
          case CPU_MODEL -> "CPU " + value;
          case CORES -> value + " cores";
          default -> value;
        };
    return value.isEmpty() ? label : label.isEmpty() ? phrase : label + ", " + phrase;
  }

  private static boolean distinct(List<String> labels) {
    return Set.copyOf(labels).size() == labels.size();
  }
}
