package rsabench.measure.pairs;

import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import rsabench.analysis.gate.Schedule;
import rsabench.measure.plan.PlannedCase;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.Mode;
import rsabench.results.Sides;
import rsabench.results.run.CaseStatus;

/**
 * A case of a live comparison: the fork of each side, and how the two are run.
 *
 * @param sides until the case is tried, its whole forks
 * @param why the reason in words
 */
record PairedCase(Sides<PlannedCase> sides, ScheduleReason reason, String why) {
  private static final Duration MEASURING = Duration.ofSeconds(3);
  private static final int FEWEST_TURNS = 6;
  private static final int MOST_TURNS = 100;

  static PairedCase of(Sides<PlannedCase> sides, ScheduleReason reason, Object... details) {
    return new PairedCase(sides.map(PlannedCase::onOtherJvm), reason, reason.text(details));
  }

  /** Fewer where a turn is long. */
  static int turns(PlannedCase planned) {
    long fitting = MEASURING.dividedBy(planned.expectedTurn());
    int usual = (int) Math.max(FEWEST_TURNS, Math.min(MOST_TURNS, fitting));
    return Objects.requireNonNullElse(planned.settings().turns(), usual);
  }

  CaseId id() {
    return sides.baseline().id();
  }

  Schedule schedule() {
    return reason.schedule();
  }

  PairedCase because(ScheduleReason other, Object... details) {
    return of(sides, other, details);
  }

  /** In turns after the same warm-up, given a call's time and a fork's set-up. */
  PairedCase inTurns(Mode mode, Duration call, Duration setUp) {
    return of(
        sides.map(side -> new PlannedCase(id().in(mode), call, setUp).withWarmUp(side.warmUp())),
        ScheduleReason.OURS);
  }

  /** Our own benchmarks have been held to whole forks once and for all. */
  boolean isOurs() {
    return Catalog.BUNDLED.has(id());
  }

  Map<String, String> notes() {
    return Map.of(CaseStatus.SCHEDULE, schedule().label(), CaseStatus.SCHEDULE_REASON, why);
  }

  /** For so many pairs, and the trial of a case that has had none. */
  Duration expectedTime(int pairs) {
    if (reason != ScheduleReason.UNTRIED) {
      return sides.stream()
          .map(side -> side.expectedFork(turns(side)).multipliedBy(pairs))
          .reduce(Duration.ZERO, Duration::plus);
    }
    Duration check =
        because(ScheduleReason.CHECK).expectedTime(isOurs() ? 0 : ScheduleTrial.PAIRS_TO_PASS);
    return Probe.EXPECTED_TIME
        .plus(check)
        .plus(inTurns(Mode.SAMPLE_TIME, Duration.ZERO, Duration.ZERO).expectedTime(pairs));
  }
}
