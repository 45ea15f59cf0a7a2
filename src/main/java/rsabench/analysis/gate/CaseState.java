package rsabench.analysis.gate;

import static rsabench.text.Sentences.say;

import java.util.Arrays;
import java.util.Optional;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.judge.Verdict;
import rsabench.analysis.judge.VerdictRule;
import rsabench.output.document.Numbers;
import rsabench.results.CaseId;
import rsabench.results.Metric;
import rsabench.results.MetricChoice;
import rsabench.results.Resource;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.run.CaseStatus;

/**
 * What the two sides know of a case.
 *
 * @param paired they are the sides of one live comparison
 */
record CaseState(
    CaseId id,
    Sides<Optional<CaseResult>> results,
    Sides<Optional<CaseStatus>> statuses,
    boolean paired) {
  Optional<Sides<CaseResult>> both() {
    return results.stream().allMatch(Optional::isPresent)
        ? Optional.of(results.map(Optional::orElseThrow))
        : Optional.empty();
  }

  /** The bytes that a call allocates, where both sides have them. */
  Optional<Sides<Double>> allocated() {
    Sides<Double> bytes = results.map(side -> side.map(CaseState::allocated).orElse(Double.NaN));
    return bytes.stream().allMatch(Double::isFinite) ? Optional.of(bytes) : Optional.empty();
  }

  private static double allocated(CaseResult result) {
    Metric profiled = result.measurement().secondary().get(MetricChoice.ALLOCATION);
    Double score = profiled == null ? null : profiled.score();
    return score == null ? result.resource(Resource.ALLOCATED) : score;
  }

  /** Its status, where no side that has the case could run it, or a live baseline could not. */
  Optional<CaseStatus> skipped() {
    // In a live comparison a case of one side alone is skipped too, but it is missing or new.
    boolean neither =
        Arrays.stream(Side.values())
            .allMatch(side -> is(side, CaseStatus.State.SKIPPED) || (!paired && isAbsent(side)));
    boolean noBaseline =
        paired
            && is(Side.BASELINE, CaseStatus.State.SKIPPED)
            && is(Side.CANDIDATE, CaseStatus.State.PENDING);
    return neither || noBaseline ? statuses.baseline().or(statuses::candidate) : Optional.empty();
  }

  /** The measuring stopped early, and not because of this case. */
  boolean isInterrupted() {
    return either(CaseStatus.State.PENDING)
        && !either(CaseStatus.State.FAILED)
        && !either(CaseStatus.State.SKIPPED)
        && (paired || (both().isEmpty() && !isAbsent(Side.BASELINE) && !isAbsent(Side.CANDIDATE)));
  }

  /** Absent for stored runs. A comparison that recorded none took turns. */
  Optional<Schedule> schedule() {
    boolean whole = note(CaseStatus.SCHEDULE).equals(Optional.of(Schedule.WHOLE_FORKS.label()));
    return paired ? Optional.of(whole ? Schedule.WHOLE_FORKS : Schedule.TURNS) : Optional.empty();
  }

  Optional<String> note(String name) {
    return statuses.baseline().filter(status -> paired).map(status -> status.notes().get(name));
  }

  /** Whether both sides ran the same code, so that it was not measured. */
  boolean isUnchanged() {
    return note(CaseStatus.UNCHANGED).isPresent();
  }

  /** The verdict, where the times do not decide it. */
  Optional<CaseVerdict> withoutTimes() {
    return isUnchanged() ? verdict(Verdict.SAME, false, "unchanged") : withoutResults();
  }

  private Optional<CaseVerdict> withoutResults() {
    if (is(Side.CANDIDATE, CaseStatus.State.FAILED)) {
      return verdict(Verdict.MISSING, true, "The candidate failed: " + reason(Side.CANDIDATE));
    }
    if (results.candidate().filter(each -> each.measurement().hasFailed()).isPresent()) {
      return verdict(Verdict.MISSING, true, say("gate/candidate-cut-short"));
    }
    if (paired && is(Side.BASELINE, CaseStatus.State.FAILED)) {
      return verdict(Verdict.INCONCLUSIVE, true, "The baseline failed: " + reason(Side.BASELINE));
    }
    if (isInterrupted() && !VerdictRule.PAIRS_AT_EACH_CHECK.contains(pairs())) {
      String done = pairs() == 0 ? "" : Numbers.counted(pairs(), "pair");
      return verdict(Verdict.INCONCLUSIVE, false, say("gate/interrupted", done));
    }
    if (both().isPresent() && !either(CaseStatus.State.SKIPPED)) {
      return Optional.empty();
    }
    if (isNew()) {
      return verdict(Verdict.NEW, false, "The baseline has no result.");
    }
    return verdict(Verdict.MISSING, false, say("gate/no-result", reason(Side.CANDIDATE)).strip());
  }

  private boolean isNew() {
    boolean baselineRan =
        results.baseline().isPresent() && !is(Side.BASELINE, CaseStatus.State.SKIPPED);
    boolean candidateRuns =
        !isAbsent(Side.CANDIDATE) && !is(Side.CANDIDATE, CaseStatus.State.SKIPPED);
    return isAbsent(Side.BASELINE) || (!baselineRan && candidateRuns);
  }

  private int pairs() {
    Sides<Integer> forks = results.map(side -> side.map(each -> each.forks().size()).orElse(0));
    return Math.min(forks.baseline(), forks.candidate());
  }

  private Optional<CaseVerdict> verdict(Verdict verdict, boolean failed, String remark) {
    return Optional.of(new CaseVerdict(id, verdict, null, failed, remark));
  }

  private boolean either(CaseStatus.State state) {
    return is(Side.BASELINE, state) || is(Side.CANDIDATE, state);
  }

  private boolean is(Side side, CaseStatus.State state) {
    return statuses.get(side).filter(status -> status.state() == state).isPresent();
  }

  private boolean isAbsent(Side side) {
    return results.get(side).isEmpty() && statuses.get(side).isEmpty();
  }

  private String reason(Side side) {
    return statuses.get(side).map(CaseStatus::reason).orElse("");
  }
}
