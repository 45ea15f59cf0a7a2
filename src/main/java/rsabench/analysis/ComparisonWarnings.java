package rsabench.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rsabench.document.Texts;
import rsabench.results.Sides;

/** What a reader should know before acting on a comparison. */
final class ComparisonWarnings {
  /** These differ between any two runs. */
  private static final Set<String> INCIDENTAL =
      Set.of("File", "Date", "Seed", "Profile", "Subject");

  private ComparisonWarnings() {}

  static List<String> of(Comparison comparison) {
    List<String> warnings = new ArrayList<>();
    Warnings.add(
        warnings,
        comparison.changes(Verdict.INCONCLUSIVE),
        change -> change.id().describe(),
        "The comparison is inconclusive",
        "Each row says what would decide it. With --strict an undecided case fails the build.");
    Warnings.add(
        warnings,
        comparison.changes().stream()
            .filter(
                change ->
                    change.measured() != null
                        && change.measured().results().baseline().hasIndependentShots())
            .toList(),
        change -> change.id().describe(),
        "Only gross changes can show",
        "The two sides did different random work there, and its luck outweighs a small change.");
    if (!comparison.paired()) {
      List<String> differences =
          differences(comparison.sources().map(source -> Setting.facts(source.results())));
      if (!differences.isEmpty()) {
        warnings.add(
            "The two runs differ in "
                + String.join("; ", differences)
                + ". The ratios include the effect of that.");
      }
    }
    Sides<List<String>> own =
        Sides.of(
            side -> Warnings.of(comparison.sources().get(side), comparison.results().get(side)));
    own.baseline()
        .forEach(
            warning ->
                warnings.add(
                    (own.candidate().contains(warning) ? "On both sides: " : "Baseline: ")
                        + warning));
    own.candidate().stream()
        .filter(warning -> !own.baseline().contains(warning))
        .forEach(warning -> warnings.add("Candidate: " + warning));
    return warnings;
  }

  private static List<String> differences(Sides<Map<String, String>> facts) {
    return facts.baseline().entrySet().stream()
        .filter(
            fact ->
                !INCIDENTAL.contains(fact.getKey())
                    && !fact.getValue()
                        .equals(facts.candidate().getOrDefault(fact.getKey(), fact.getValue())))
        .map(
            fact ->
                fact.getKey()
                    + " ("
                    + Texts.shortened(fact.getValue(), 60)
                    + " against "
                    + Texts.shortened(facts.candidate().getOrDefault(fact.getKey(), ""), 60)
                    + ")")
        .toList();
  }
}
