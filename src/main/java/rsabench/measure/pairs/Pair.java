package rsabench.measure.pairs;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Input;
import rsabench.fork.TurnProfiler;
import rsabench.measure.process.ForkOutcome;
import rsabench.results.Fork;
import rsabench.results.Measurement;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.run.ResultSet;
import rsabench.results.run.Yardstick;

/**
 * How the two forks of a pair ended.
 *
 * @param yardstick what it read during their turns
 * @param time what they took together
 */
record Pair(Sides<ForkOutcome> outcomes, Optional<Yardstick.Reading> yardstick, Duration time) {
  /** Empty if a fork ended badly. */
  Optional<Sides<ForkOutcome.Measured>> measured() {
    return outcomes.stream().allMatch(ForkOutcome.Measured.class::isInstance)
        ? Optional.of(outcomes.map(ForkOutcome.Measured.class::cast))
        : Optional.empty();
  }

  /** What rules turns out, if anything in a pair that took them does. */
  @Nullable ScheduleReason againstTurns() {
    if (measured().isEmpty()) {
      return ScheduleReason.NOT_IN_TURNS;
    }
    boolean threads =
        measured().get().stream()
            .anyMatch(fork -> fork.notes().containsKey(TurnProfiler.OWN_THREADS_NOTE));
    return threads ? ScheduleReason.OWN_THREADS : null;
  }

  /** As two cases whose iterations pair up. Only for a pair that was measured. */
  Sides<CaseResult> results() {
    return measured().orElseThrow().map(fork -> result(fork.measurement()));
  }

  /** With the secondary metrics of another pair. Both must have been measured. */
  Pair withMetricsOf(Pair other) {
    return new Pair(Sides.of(side -> withMetricsOf(other, side)), yardstick, time);
  }

  private ForkOutcome withMetricsOf(Pair other, Side side) {
    ForkOutcome.Measured own = measured().orElseThrow().get(side);
    Measurement theirs = other.measured().orElseThrow().get(side).measurement();
    return new ForkOutcome.Measured(
        own.measurement().withSecondary(theirs.secondary()), own.notes());
  }

  private static CaseResult result(Measurement fork) {
    Fork paired = new Fork(fork.primary().iterations(), "pair");
    Measurement marked = fork.withPrimary(fork.primary().withForks(List.of(paired)));
    return new Input("", ResultSet.ofFile("", List.of(marked))).cases(id -> false).any();
  }
}
