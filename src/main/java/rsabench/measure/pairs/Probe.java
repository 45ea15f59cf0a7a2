package rsabench.measure.pairs;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.WarmUp;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.LiveFork;
import rsabench.results.Measurement;
import rsabench.results.Mode;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.Unit;

/**
 * Lets both sides of an unknown case take a few turns, to see if they can, and how long a call is.
 */
record Probe(Sides<ForkLauncher> launchers, PairedCase untried, @Nullable Duration timeout) {
  static final Duration EXPECTED_TIME = Duration.ofMillis(2500);

  /** Below this, reading the clock around each call would be a visible share of it. */
  private static final Duration SHORTEST_SAMPLED_CALL = Duration.ofNanos(2000);

  private static final WarmUp BRIEF_WARM_UP = new WarmUp.ByClock(4);
  private static final int TURNS = 3;

  /**
   * How much longer than expected a fork may be silent. Giving up too soon only costs the turns.
   */
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  PairedCase run() {
    PlannedCase brief =
        new PlannedCase(untried.id().in(Mode.AVERAGE_TIME), Duration.ZERO, Duration.ZERO)
            .withWarmUp(BRIEF_WARM_UP);
    Duration interrupt = untried.sides().baseline().whole().orElseThrow().interruptAfter();
    try {
      long start = System.nanoTime();
      LiveFork baseline =
          start(
              Side.BASELINE, brief, Objects.requireNonNullElse(timeout, interrupt.plus(PATIENCE)));
      Duration starting = since(start);
      // While the baseline is alive, and holds whatever it holds for its trial.
      ForkOutcome candidate = besideBaseline(brief, starting.multipliedBy(3).plus(PATIENCE));
      Duration turn = shortestTurn(baseline);
      ForkOutcome.Measured measured = baseline.finish();
      ScheduleReason against =
          new Pair(new Sides<>(measured, candidate), Optional.empty(), Duration.ZERO)
              .againstTurns();
      return against != null
          ? untried.because(against)
          : fitted(
              starting.minus(brief.expectedStart()), turn, fastestCall(measured.measurement()));
    } catch (ForkFailure failure) {
      // If it cannot run at all, its first whole fork will record why.
      return untried.because(ScheduleReason.NOT_IN_TURNS);
    }
  }

  private ForkOutcome besideBaseline(PlannedCase brief, Duration silence) {
    try {
      LiveFork fork = start(Side.CANDIDATE, brief, silence);
      shortestTurn(fork);
      return fork.finish();
    } catch (ForkFailure failure) {
      return failure.outcome();
    }
  }

  private LiveFork start(Side side, PlannedCase brief, Duration silence) throws ForkFailure {
    return launchers
        .get(side)
        .start(new ForkJob(launchers.get(side), brief, TURNS, 0, "", silence, List.of()));
  }

  private PairedCase fitted(Duration setUp, Duration turn, Duration call) {
    // Set-up for each call, or many operations a call, make a turn longer than its calls say.
    Duration work = turn.compareTo(PlannedCase.TURN.multipliedBy(3)) > 0 ? turn : call;
    return untried.inTurns(
        call.compareTo(SHORTEST_SAMPLED_CALL) >= 0 ? Mode.SAMPLE_TIME : Mode.AVERAGE_TIME,
        work,
        setUp.isNegative() ? Duration.ZERO : setUp);
  }

  private static Duration shortestTurn(LiveFork fork) throws ForkFailure {
    List<Duration> turns = new ArrayList<>();
    for (int i = 0; i < TURNS; i++) {
      long start = System.nanoTime();
      fork.takeTurn();
      turns.add(since(start));
    }
    return Collections.min(turns);
  }

  private static Duration since(long nanos) {
    return Duration.ofNanos(System.nanoTime() - nanos);
  }

  private static Duration fastestCall(Measurement measured) {
    double score =
        measured.primary().iterations().stream()
            .mapToDouble(iteration -> iteration.value(0))
            .min()
            .orElse(0);
    return Duration.ofNanos((long) (1e9 * score * Unit.of(measured.primary().unit()).factor()));
  }
}
