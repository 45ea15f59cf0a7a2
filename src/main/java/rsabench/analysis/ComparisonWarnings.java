package rsabench.analysis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rsabench.document.Texts;
import rsabench.results.ResultSet;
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
      Collection<String> differences = differences(comparison);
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

  private static Collection<String> differences(Comparison comparison) {
    Sides<ResultSet> sets = comparison.sources().map(Source::results);
    Map<String, String> byFact = new LinkedHashMap<>();
    addDifferences(byFact, sets.map(Setting::facts), "");
    // A summary of many cases can read the same on both sides though a case differs.
    for (Change change : comparison.changes()) {
      Change.Measured measured = change.measured();
      if (measured != null) {
        addDifferences(
            byFact,
            Sides.of(
                side -> Setting.facts(sets.get(side), measured.results().get(side).measurement())),
            " for " + change.id().describe());
      }
    }
    return byFact.values();
  }

  private static void addDifferences(
      Map<String, String> byFact, Sides<Map<String, String>> facts, String where) {
    facts
        .baseline()
        .forEach(
            (name, before) -> {
              String after = facts.candidate().getOrDefault(name, before);
              if (!INCIDENTAL.contains(name) && !before.equals(after)) {
                byFact.putIfAbsent(
                    name,
                    name
                        + " ("
                        + Texts.shortened(before, 60)
                        + " against "
                        + Texts.shortened(after, 60)
                        + where
                        + ")");
              }
            });
  }
}
