package rsabench.analysis.gate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import rsabench.analysis.cases.Warnings;
import rsabench.output.document.Warning;
import rsabench.results.CaseId;
import rsabench.results.Sides;

/** What a reader should know before acting on a comparison. */
final class ComparisonWarnings {

  private ComparisonWarnings() {}

  static List<Warning> of(ComparisonResult comparison) {
    List<Warning> warnings = new ArrayList<>();
    warnings.addAll(
        Warning.Kind.INTERRUPTED.naming(comparison.interrupted().stream().map(CaseId::describe)));
    warnings.addAll(
        Warning.Kind.UNJUDGED_METRICS.naming(
            comparison.cases().values().stream()
                .filter(
                    each ->
                        comparison.metric() == null
                            && each.both()
                                .filter(both -> both.stream().allMatch(GroupMembers::areUnclear))
                                .isPresent())
                .map(each -> each.id().describe())));
    warnings.addAll(
        Warning.Kind.INCONCLUSIVE.naming(
            comparison.changes(Verdict.INCONCLUSIVE).stream()
                .map(change -> change.id().describe())));
    warnings.addAll(
        Warning.Kind.DIFFERENT_WORK.naming(
            comparison.changes().stream()
                .filter(
                    change ->
                        change.measured() != null
                            && change.measured().results().stream()
                                .anyMatch(
                                    each -> each.hasIndependentShots() && !each.hasKnownKeys()))
                .map(change -> change.id().describe())));
    Collection<String> differences =
        comparison.paired() ? List.of() : Differences.of(comparison).values();
    if (!differences.isEmpty()) {
      warnings.add(Warning.Kind.DIFFERENT_SET_UP.with(String.join("; ", differences)));
    }
    Sides<List<Warning>> own =
        Sides.of(
            side ->
                Warnings.of(comparison.inputs().get(side), comparison.results().get(side).all()));
    for (Warning warning : own.stream().flatMap(List::stream).distinct().toList()) {
      Sides<Boolean> has = own.map(side -> side.contains(warning));
      warnings.add(
          warning.about(
              has.areEqual() ? "On both sides" : has.baseline() ? "Baseline" : "Candidate"));
    }
    return warnings;
  }
}
