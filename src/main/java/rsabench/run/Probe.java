package rsabench.run;

import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rsabench.plan.PairedCase;
import rsabench.plan.PlannedCase;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Mode;
import rsabench.results.Unit;

/** Times a case that we know nothing about for a moment, to choose its mode and its turns. */
final class Probe {
  /** Below this, reading the clock around each call would be a visible share of it. */
  private static final Duration SHORTEST_SAMPLED_CALL = Duration.ofNanos(2000);

  private static final int WARM_UP_ITERATIONS = 4;
  private static final int TURNS = 3;
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private Probe() {}

  static PairedCase plan(
      ForkLauncher launcher, CaseId id, Inventory.Declared declared, @Nullable Duration timeout) {
    PlannedCase unknown = new PlannedCase(id, Duration.ZERO, Duration.ZERO, Duration.ZERO);
    PlannedCase brief = declared.singleShot() ? unknown : unknown.warmedBy(WARM_UP_ITERATIONS);
    try {
      long start = System.nanoTime();
      LiveFork fork =
          launcher.start(
              new ForkJob(
                  launcher, brief, TURNS, 0, Objects.requireNonNullElse(timeout, PATIENCE)));
      Duration starting = Duration.ofNanos(System.nanoTime() - start);
      long turn = Long.MAX_VALUE;
      for (int i = 0; i < TURNS; i++) {
        start = System.nanoTime();
        fork.takeTurn();
        turn = Math.min(turn, System.nanoTime() - start);
      }
      return fitted(
          brief,
          declared,
          starting,
          Duration.ofNanos(turn),
          fastestCall(fork.finish().measurement()));
    } catch (ForkFailure failure) {
      // Its first pair will fail in the same way, and record why.
      return PairedCase.of(unknown);
    }
  }

  private static PairedCase fitted(
      PlannedCase brief,
      Inventory.Declared declared,
      Duration starting,
      Duration turn,
      Duration call) {
    Duration setUp = starting.minus(brief.expectedStart());
    // Set-up for each iteration, or many operations a call, make a turn longer than its calls say.
    Duration work =
        declared.singleShot() || turn.compareTo(PlannedCase.TURN.multipliedBy(3)) > 0 ? turn : call;
    boolean sampled = !declared.singleShot() && call.compareTo(SHORTEST_SAMPLED_CALL) >= 0;
    PlannedCase planned =
        new PlannedCase(
            sampled ? brief.id().in(Mode.SAMPLE_TIME) : brief.id(),
            work,
            setUp.isNegative() ? Duration.ZERO : setUp,
            Duration.ZERO);
    // How cold a single shot is, is its author's choice.
    return declared.singleShot()
        ? new PairedCase(planned.warmedBy(declared.warmUpIterations()), declared.iterations())
        : PairedCase.of(planned);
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
