package rsabench.plan;

import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import rsabench.results.Mode;

/**
 * How much of a profile a case takes.
 *
 * @param turns replaces the profile's, for a case whose nature fixes them
 * @param forks the case's forks, given the profile's
 * @param metered whether its forks also note the resources that they use
 */
public record Effort(
    int warmUpIterations, @Nullable Integer turns, IntUnaryOperator forks, boolean metered) {
  private static final int WARM_UP_ITERATIONS = 20;

  public Effort(int warmUpIterations, @Nullable Integer turns) {
    this(warmUpIterations, turns, IntUnaryOperator.identity(), false);
  }

  /** A single-shot benchmark warms itself up, by time, in its set-up. */
  static Effort usual(Mode mode) {
    return new Effort(mode == Mode.SINGLE_SHOT ? 0 : WARM_UP_ITERATIONS, null);
  }

  public Effort withWarmUp(int iterations) {
    return new Effort(iterations, turns, forks, metered);
  }

  public Effort withTurns(int count) {
    return new Effort(warmUpIterations, count, forks, metered);
  }

  public Effort withForks(IntUnaryOperator count) {
    return new Effort(warmUpIterations, turns, count, metered);
  }

  public Effort withMeter() {
    return new Effort(warmUpIterations, turns, forks, true);
  }
}
