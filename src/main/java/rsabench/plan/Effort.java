package rsabench.plan;

import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import rsabench.results.Mode;

/**
 * How much of a profile a case takes.
 *
 * @param resting whether its fork warms up in short bursts, resting while its compiler works. Such
 *     forks warm up side by side; others would starve each other's compiler
 * @param turns replaces the profile's, for a case whose nature fixes them
 * @param forks the case's forks, given the profile's
 * @param metered whether its forks also note the resources that they use
 */
public record Effort(
    int warmUpIterations,
    boolean resting,
    @Nullable Integer turns,
    IntUnaryOperator forks,
    boolean metered) {
  private static final int WARM_UP_ITERATIONS = 20;

  public Effort(int warmUpIterations, @Nullable Integer turns) {
    this(warmUpIterations, false, turns, IntUnaryOperator.identity(), false);
  }

  /** A single-shot benchmark warms itself up in its set-up. */
  static Effort usual(Mode mode) {
    return new Effort(mode == Mode.SINGLE_SHOT ? 0 : WARM_UP_ITERATIONS, null);
  }

  public Effort withTurns(int count) {
    return new Effort(warmUpIterations, resting, count, forks, metered);
  }

  public Effort withForks(IntUnaryOperator count) {
    return new Effort(warmUpIterations, resting, turns, count, metered);
  }

  public Effort withMeter() {
    return new Effort(warmUpIterations, resting, turns, forks, true);
  }

  Effort warmedAlone(int iterations) {
    return new Effort(iterations, false, turns, forks, metered);
  }

  Effort rested(int iterations) {
    return new Effort(iterations, true, turns, forks, metered);
  }
}
