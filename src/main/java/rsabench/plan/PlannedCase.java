package rsabench.plan;

import java.time.Duration;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/**
 * A case to measure. Its times are rough guesses, used only for the time left and for timeouts.
 *
 * @param call the time of one call
 * @param setUp what each fork spends before JMH's warm-up
 * @param preparation what only the first fork that needs it spends, such as making shared keys
 */
public record PlannedCase(CaseId id, Duration call, Duration setUp, Duration preparation) {
  /** A shared core changes speed several times a second: a whole round should be shorter. */
  public static final Duration TURN = Duration.ofMillis(5);

  public static final Duration WARM_UP_ITERATION = Duration.ofMillis(100);

  private static final int WARM_UP_ITERATIONS = 20;
  private static final Duration JVM_START = Duration.ofMillis(900);
  private static final Duration HAND_OVER = Duration.ofMillis(2);
  private static final Duration LEAST_PATIENCE = Duration.ofMinutes(1);

  /** A single-shot benchmark warms itself up, by time, in its set-up. */
  public int warmUpIterations() {
    return id.mode() == Mode.SINGLE_SHOT ? 0 : WARM_UP_ITERATIONS;
  }

  public Duration expectedStart() {
    return JVM_START
        .plus(setUp)
        .plus(WARM_UP_ITERATION.plus(call.dividedBy(2)).multipliedBy(warmUpIterations()));
  }

  public Duration expectedTurn() {
    return HAND_OVER.plus(
        id.mode() == Mode.SINGLE_SHOT
            ? call
            : (call.compareTo(TURN) > 0 ? call : TURN.plus(call.dividedBy(2))));
  }

  public Duration expectedFork(int turns) {
    return expectedStart().plus(expectedTurn().multipliedBy(turns));
  }

  public Duration expectedTime(Profile profile) {
    return expectedFork(profile.turns(id.mode())).multipliedBy(profile.forks());
  }

  /** How long a fork may stay silent before it counts as hung. */
  public Duration patience() {
    return LEAST_PATIENCE.plus(expectedFork(1).plus(preparation).multipliedBy(20));
  }
}
