package rsabench.analysis.gate;

import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.judge.Verdict;
import rsabench.output.document.Texts;
import rsabench.results.Basis;
import rsabench.results.CaseId;
import rsabench.results.MetricChoice;
import rsabench.results.Sides;
import rsabench.results.run.CaseStatus;

/** Sorts cases into what can be judged, what has its verdict without that, and what is left out. */
final class Matching {
  final List<ResultPair> pairs = new ArrayList<>();
  private final List<CaseVerdict> unmeasured = new ArrayList<>();
  final List<CaseStatus> skipped = new ArrayList<>();

  Matching(Collection<CaseState> cases, @Nullable MetricChoice metric) {
    for (CaseState each : cases) {
      Optional<CaseVerdict> verdict = each.withoutTimes();
      if (each.skipped().isPresent()) {
        skipped.add(each.skipped().get());
      } else if (verdict.isPresent()) {
        unmeasured.add(verdict.get());
      } else {
        Sides<CaseResult> results = each.both().orElseThrow();
        Basis.requireSameBatches(each.id(), results.map(CaseResult::basis));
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

  List<CaseVerdict> judged(Function<CaseId, CaseJudge> judges) {
    return Stream.concat(
            pairs.stream().map(pair -> judges.apply(pair.id()).judge(pair)), unmeasured.stream())
        .sorted(CaseVerdict.WORST_FIRST)
        .toList();
  }

  private void addTimes(CaseState state, Sides<CaseResult> results) {
    pairs.addAll(ResultPair.ofTimes(results, state.schedule()));
    results.stream()
        .flatMap(result -> GroupMembers.of(result).stream())
        .filter(member -> !ResultPair.has(results, member))
        .forEach(member -> addOneSided(ResultPair.memberId(state.id(), member), results, member));
  }

  private void addMetric(CaseState state, Sides<CaseResult> results, MetricChoice metric) {
    if (ResultPair.has(results, metric.name())) {
      pairs.add(ResultPair.ofMetric(results, state.schedule(), metric));
    } else if (results.stream().anyMatch(result -> ResultPair.has(result, metric.name()))) {
      addOneSided(state.id(), results, metric.name());
    } else {
      String reason = "Neither side has " + metric.name() + ".";
      skipped.add(new CaseStatus(state.id(), CaseStatus.State.SKIPPED, reason, Map.of()));
    }
  }

  private void addOneSided(CaseId id, Sides<CaseResult> results, String metric) {
    boolean lost = ResultPair.has(results.baseline(), metric);
    String remark = say("gate/one-sided", lost, metric);
    unmeasured.add(CaseVerdict.unmeasured(id, lost ? Verdict.MISSING : Verdict.NEW, remark));
  }

  /** A metric that the baseline lacks throughout would let every case pass unjudged. */
  private static void requireAny(Collection<CaseState> cases, String metric) {
    List<CaseResult> measured =
        cases.stream().flatMap(each -> each.both().stream()).map(Sides::baseline).toList();
    Set<String> known = new LinkedHashSet<>();
    for (CaseResult result : measured) {
      result.measurement().secondary().keySet().stream()
          .filter(name -> ResultPair.has(result, name))
          .forEach(known::add);
    }
    if (!measured.isEmpty() && !known.contains(metric)) {
      throw refusal("gate/no-such-metric", metric, Texts.firstFew(List.copyOf(known), ", "));
    }
  }
}
