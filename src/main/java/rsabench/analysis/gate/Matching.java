package rsabench.analysis.gate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.output.document.Texts;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.MetricChoice;
import rsabench.results.Sides;
import rsabench.results.run.CaseStatus;

/** Sorts cases into what can be judged, what has its verdict without that, and what is left out. */
final class Matching {
  private final List<ResultPair> matches = new ArrayList<>();
  private final List<CaseVerdict> unmeasured = new ArrayList<>();
  private final List<CaseStatus> skipped = new ArrayList<>();

  Matching(Collection<CaseState> cases, @Nullable MetricChoice metric) {
    for (CaseState each : cases) {
      Optional<CaseVerdict> verdict = each.withoutTimes();
      if (each.skipped().isPresent()) {
        skipped.add(each.skipped().get());
      } else if (verdict.isPresent()) {
        unmeasured.add(verdict.get());
      } else {
        Sides<CaseResult> results = each.both().orElseThrow();
        BatchSizes.requireEqual(
            each.id(), results.map(result -> result.measurement().setting("measurementBatchSize")));
        if (metric == null) {
          addTimes(each, results);
        } else {
          addMetric(each, results, metric);
        }
      }
    }
    if (metric != null) {
      requireAny(cases, metric.name());
    }
  }

  /** How many verdicts the rule has to give. */
  int count() {
    return matches.size();
  }

  List<CaseVerdict> judged(CaseJudge judge) {
    return Stream.concat(matches.stream().map(judge::judge), unmeasured.stream())
        .sorted(CaseVerdict.WORST_FIRST)
        .toList();
  }

  List<CaseStatus> skipped() {
    return List.copyOf(skipped);
  }

  private void addTimes(CaseState state, Sides<CaseResult> results) {
    matches.addAll(ResultPair.ofTimes(results, state.schedule()));
    results.stream()
        .flatMap(result -> GroupMembers.of(result).stream())
        .filter(member -> !ResultPair.has(results, member))
        .forEach(member -> addOneSided(ResultPair.memberId(state.id(), member), results, member));
  }

  private void addMetric(CaseState state, Sides<CaseResult> results, MetricChoice metric) {
    if (ResultPair.has(results, metric.name())) {
      matches.add(ResultPair.ofMetric(results, state.schedule(), metric));
    } else if (results.stream().anyMatch(result -> ResultPair.has(result, metric.name()))) {
      addOneSided(state.id(), results, metric.name());
    } else {
      skipped.add(
          new CaseStatus(
              state.id(),
              CaseStatus.State.SKIPPED,
              "Neither side has " + metric.name() + ".",
              Map.of()));
    }
  }

  private void addOneSided(CaseId id, Sides<CaseResult> results, String metric) {
    boolean lost = ResultPair.has(results.baseline(), metric);
    unmeasured.add(
        CaseVerdict.unmeasured(
            id,
            lost ? Verdict.MISSING : Verdict.NEW,
            "The " + (lost ? "candidate" : "baseline") + " has no " + metric + "."));
  }

  /** A metric that the baseline lacks throughout would let every case pass unjudged. */
  private static void requireAny(Collection<CaseState> cases, String metric) {
    List<CaseResult> measured =
        cases.stream().flatMap(each -> each.both().stream()).map(Sides::baseline).toList();
    List<String> known =
        measured.stream()
            .flatMap(
                result ->
                    result.measurement().secondary().keySet().stream()
                        .filter(name -> ResultPair.has(result, name)))
            .distinct()
            .toList();
    if (!measured.isEmpty() && !known.contains(metric)) {
      throw new BadInputException(
          "No case of the baseline has the secondary metric '"
              + metric
              + "'. "
              + (known.isEmpty() ? "" : "It has " + Texts.firstFew(known, ", ") + ". ")
              + "A profiler's metrics need that profiler: JMH's -prof, or --prof in a live"
              + " comparison.");
    }
  }
}
