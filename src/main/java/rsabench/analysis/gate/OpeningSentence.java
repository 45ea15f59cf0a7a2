package rsabench.analysis.gate;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.analysis.cases.Lists;
import rsabench.output.document.Numbers;
import rsabench.results.MetricChoice;
import rsabench.results.Sides;
import rsabench.results.run.Fact;

/**
 * A comparison in one sentence: the outcome, the worst case, and what differs between the sides.
 */
final class OpeningSentence {
  private OpeningSentence() {}

  static String of(
      ComparisonResult comparison, BuildPolicy gate, Function<CaseVerdict, String> name) {
    String outcome =
        switch (gate.outcome(comparison)) {
          case PASSED -> "Passed";
          case UNDECIDED -> "Undecided";
          case FAILED -> "Failed";
        };
    String counts =
        Lists.grouped(comparison.changes(), CaseVerdict::verdict).stream()
            .map(same -> same.size() + " " + same.get(0).verdict().label())
            .collect(Collectors.joining(", "));
    MetricChoice metric = comparison.metric();
    return outcome
        + " at a threshold of "
        + Numbers.percent(comparison.threshold())
        + (metric == null ? "" : " on " + metric.name())
        + ": "
        + Stream.of(
                Optional.of(counts),
                Optional.of("the measuring was interrupted")
                    .filter(unused -> !comparison.interrupted().isEmpty()),
                worst(comparison, name),
                differences(comparison),
                commonShift(comparison))
            .flatMap(Optional::stream)
            .collect(Collectors.joining("; "))
        + ".";
  }

  private static Optional<String> worst(
      ComparisonResult comparison, Function<CaseVerdict, String> name) {
    return comparison.changes(Verdict.SLOWER).stream()
        .findFirst()
        .map(
            change ->
                name.apply(change)
                    + (comparison.metric() == null
                        ? " takes " + Numbers.significant(change.ratio().value()) + " times as long"
                        : values(requireNonNull(change.measured()))))
        .or(
            () ->
                comparison.changes().stream()
                    .filter(CaseVerdict::failed)
                    .findFirst()
                    .map(change -> name.apply(change) + " did not run to its end"));
  }

  private static String values(CaseVerdict.Measured measured) {
    Sides<String> values = measured.results().map(result -> result.phrase(measured.statistic()));
    return " goes from " + values.baseline() + " to " + values.candidate();
  }

  private static Optional<String> differences(ComparisonResult comparison) {
    Map<Fact, String> all = Differences.of(comparison);
    return Differences.SUBJECTS.stream()
        .filter(all::containsKey)
        .map(all::get)
        .reduce((first, next) -> first + " and " + next)
        .map(list -> "the sides differ in " + list);
  }

  private static Optional<String> commonShift(ComparisonResult comparison) {
    return comparison.commonShift().stream()
        .mapToObj(
            ratio ->
                "but most cases moved together, to "
                    + Numbers.significant(ratio)
                    + " times as long, so the machine may be what changed")
        .findFirst();
  }
}
