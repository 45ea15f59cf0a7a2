package rsabench.analysis.gate;

import java.util.Arrays;
import java.util.Optional;
import rsabench.analysis.cases.CaseResult;
import rsabench.output.document.Numbers;
import rsabench.results.CaseId;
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
    return statuses.stream()
        .flatMap(Optional::stream)
        .filter(status -> neither || noBaseline)
        .findFirst();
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

  /** The verdict, where the times do not decide it. */
  Optional<CaseVerdict> withoutTimes() {
    if (is(Side.CANDIDATE, CaseStatus.State.FAILED)) {
      return change(Verdict.MISSING, true, "The candidate failed: " + reason(Side.CANDIDATE));
    }
    if (results.candidate().filter(each -> each.measurement().hasFailed()).isPresent()) {
      return change(Verdict.MISSING, true, "The candidate failed partway, as its log shows.");
    }
    if (paired && is(Side.BASELINE, CaseStatus.State.FAILED)) {
      return change(Verdict.INCONCLUSIVE, true, "The baseline failed: " + reason(Side.BASELINE));
    }
    if (isInterrupted() && !VerdictRule.PAIRS_AT_EACH_CHECK.contains(pairs())) {
      return change(
          Verdict.INCONCLUSIVE,
          false,
          pairs() == 0
              ? "The measuring was interrupted before it reached this case."
              : "The measuring was interrupted after "
                  + Numbers.counted(pairs(), "pair")
                  + " of forks, where no verdict is drawn.");
    }
    if (both().isPresent() && !either(CaseStatus.State.SKIPPED)) {
      return Optional.empty();
    }
    return isNew()
        ? change(Verdict.NEW, false, "The baseline has no result.")
        : change(
            Verdict.MISSING,
            false,
            ("The candidate has no result. " + reason(Side.CANDIDATE)).strip());
  }

  private boolean isNew() {
    boolean baselineRan =
        results.baseline().isPresent() && !is(Side.BASELINE, CaseStatus.State.SKIPPED);
    boolean candidateRuns =
        !isAbsent(Side.CANDIDATE) && !is(Side.CANDIDATE, CaseStatus.State.SKIPPED);
    return isAbsent(Side.BASELINE) || (!baselineRan && candidateRuns);
  }

  private int pairs() {
    return results.stream()
        .mapToInt(result -> result.map(each -> each.forks().size()).orElse(0))
        .min()
        .orElseThrow();
  }

  private Optional<CaseVerdict> change(Verdict verdict, boolean failed, String remark) {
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
