package rsabench.plan;

import org.jspecify.annotations.Nullable;
import rsabench.results.Mode;

/**
 * How much of a profile a case takes.
 *
 * @param turns replaces the profile's, for a case whose nature fixes them
 * @param forkFactor multiplies the profile's forks, for a case that gets little from each
 */
public record Effort(int warmUpIterations, @Nullable Integer turns, int forkFactor) {
  private static final int WARM_UP_ITERATIONS = 20;

  /** A single-shot benchmark warms itself up, by time, in its set-up. */
  static Effort usual(Mode mode) {
    return new Effort(mode == Mode.SINGLE_SHOT ? 0 : WARM_UP_ITERATIONS, null, 1);
  }
}
