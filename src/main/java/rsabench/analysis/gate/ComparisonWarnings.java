package rsabench.analysis.gate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import rsabench.analysis.cases.Warnings;
import rsabench.analysis.judge.Verdict;
import rsabench.output.document.Warning;
import rsabench.output.document.Warning.Kind;
import rsabench.results.Sides;

/** What a reader should know before acting on a comparison. */
record ComparisonWarnings(ComparisonResult comparison) {
  List<Warning> all() {
    List<Warning> warnings = new ArrayList<>();
    warnings.addAll(Kind.INTERRUPTED.naming(cases(CaseState::isInterrupted)));
    if (comparison.metric() == null) {
      warnings.addAll(Kind.UNJUDGED_METRICS.naming(cases(this::hasUnclearMembers)));
    }
    warnings.addAll(
        Kind.INCONCLUSIVE.naming(verdicts(each -> each.verdict() == Verdict.INCONCLUSIVE)));
    warnings.addAll(Kind.DIFFERENT_WORK.naming(verdicts(this::didDifferentWork)));
    Collection<String> differences =
        comparison.paired() ? List.of() : Differences.of(comparison).values();
    if (!differences.isEmpty()) {
      warnings.add(Kind.DIFFERENT_SET_UP.with(String.join("; ", differences)));
    }
    Sides<List<Warning>> own =
        Sides.of(
            side ->
                Warnings.of(comparison.inputs().get(side), comparison.results().get(side).all()));
    for (Warning warning : own.stream().flatMap(List::stream).distinct().toList()) {
      Sides<Boolean> has = own.map(side -> side.contains(warning));
      String where = has.areEqual() ? "On both sides" : has.baseline() ? "Baseline" : "Candidate";
      warnings.add(warning.about(where));
    }
    return warnings;
  }

  private boolean hasUnclearMembers(CaseState state) {
    return state.both().isPresent()
        && state.both().get().stream().allMatch(GroupMembers::areUnclear);
  }

  private boolean didDifferentWork(CaseVerdict judged) {
    return judged.measured() != null
        && judged.measured().results().stream()
            .anyMatch(each -> each.hasIndependentShots() && !each.hasKnownKeys());
  }

  private Stream<String> cases(Predicate<CaseState> wanted) {
    return comparison.cases(wanted).stream().map(each -> each.id().describe());
  }

  private Stream<String> verdicts(Predicate<CaseVerdict> wanted) {
    return comparison.verdicts().stream().filter(wanted).map(each -> each.id().describe());
  }
}
