package rsabench.plan;

import java.time.Duration;
import java.util.Objects;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/**
 * A case to measure. Its times are rough guesses, used only for the time left and for timeouts.
 *
 * @param call the time of one call
 * @param setUp what each fork spends before JMH's warm-up
 * @param preparation what only the first fork that needs it spends, such as making shared keys
 * @param company shared by the cases that take turns together; usually their benchmark
 */
public record PlannedCase(
    CaseId id, Duration call, Duration setUp, Duration preparation, Effort effort, String company) {
  /** A shared core changes speed several times a second: a whole round should be shorter. */
  public static final Duration TURN = Duration.ofMillis(5);

  public static final Duration WARM_UP_ITERATION = Duration.ofMillis(100);

  private static final Duration JVM_START = Duration.ofMillis(1100);
  private static final Duration HAND_OVER = Duration.ofMillis(2);
  private static final Duration LEAST_PATIENCE = Duration.ofMinutes(1);

  public PlannedCase(CaseId id, Duration call, Duration setUp, Duration preparation) {
    this(id, call, setUp, preparation, Effort.usual(id.mode()));
  }

  public PlannedCase(
      CaseId id, Duration call, Duration setUp, Duration preparation, Effort effort) {
    this(id, call, setUp, preparation, effort, id.benchmark());
  }

  /** Taking turns with every case of a company, whatever its benchmark. */
  public PlannedCase beside(String other) {
    return new PlannedCase(id, call, setUp, preparation, effort, other);
  }

  public PlannedCase warmedBy(int iterations) {
    return taking(effort.withWarmUp(iterations));
  }

  public PlannedCase taking(Effort other) {
    return new PlannedCase(id, call, setUp, preparation, other, company);
  }

  /** With this much more set-up in each fork. */
  public PlannedCase startingWith(Duration more) {
    return new PlannedCase(id, call, setUp.plus(more), preparation, effort, company);
  }

  public int turns(Profile profile) {
    return Objects.requireNonNullElse(effort.turns(), profile.turns(id.mode()));
  }

  public int forks(Profile profile) {
    return effort.forks().applyAsInt(profile.forks());
  }

  PlannedCase warmedFor(Duration time) {
    return id.mode() == Mode.SINGLE_SHOT
        ? this
        : warmedBy((int) Math.max(1, time.dividedBy(iteration(WARM_UP_ITERATION))));
  }

  public Duration expectedStart() {
    return (Peer.of(id).isPresent() ? Duration.ZERO : JVM_START)
        .plus(setUp)
        .plus(iteration(WARM_UP_ITERATION).multipliedBy(effort.warmUpIterations()));
  }

  public Duration expectedTurn() {
    return HAND_OVER.plus(iteration(TURN));
  }

  public Duration expectedFork(int turns) {
    return expectedStart().plus(expectedTurn().multipliedBy(turns));
  }

  public Duration expectedTime(Profile profile) {
    return expectedFork(turns(profile)).multipliedBy(forks(profile));
  }

  /** How long a fork may stay silent before it counts as hung. */
  public Duration patience() {
    return LEAST_PATIENCE.plus(expectedFork(1).plus(preparation).multipliedBy(20));
  }

  /** An iteration ends with a whole call. */
  private Duration iteration(Duration asked) {
    return id.mode() == Mode.SINGLE_SHOT || call.compareTo(asked) > 0
        ? call
        : asked.plus(call.dividedBy(2));
  }
}
