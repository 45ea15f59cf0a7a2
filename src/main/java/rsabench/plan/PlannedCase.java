package rsabench.plan;

import java.time.Duration;
import java.util.Objects;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/**
 * A case to measure. Its times are rough guesses, used only for the time left, for timeouts and to
 * count the calls of a warm-up.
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
  private static final Duration BURST = Duration.ofMillis(10);

  private static final Duration JVM_START = Duration.ofMillis(1100);
  private static final Duration SHARED_JVM_START = Duration.ofSeconds(1);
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
    return taking(effort.warmedAlone(iterations));
  }

  /**
   * Warmed by as many calls as should take this long, in bursts with rests between them. Only for a
   * case that scripts/warm-up-trial.sh shows to end up warm that way.
   */
  public PlannedCase restingThrough(Duration calls) {
    return taking(effort.rested((int) calls.dividedBy(burst()) + 1));
  }

  /** With the warm-up that suits any benchmark, in place of a resting one. */
  public PlannedCase alone() {
    if (!effort.resting()) {
      return this;
    }
    // Single shots then spend that time in their set-up.
    return warmedBy(Effort.usual(id.mode()).warmUpIterations())
        .startingWith(
            id.mode() == Mode.SINGLE_SHOT
                ? call.multipliedBy(effort.warmUpIterations())
                : Duration.ZERO);
  }

  public long callsInABurst() {
    return id.mode() == Mode.SINGLE_SHOT ? 1 : Math.max(1, BURST.dividedBy(call));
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
    Duration iteration = effort.resting() ? burst() : iteration(WARM_UP_ITERATION);
    Duration work = setUp.plus(iteration.multipliedBy(effort.warmUpIterations()));
    // Resting forks share the cores, of which a small machine has two.
    return effort.resting()
        ? SHARED_JVM_START.plus(work.dividedBy(2))
        : work.plus(Peer.of(id).isPresent() ? Duration.ZERO : JVM_START);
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

  private Duration burst() {
    return call.multipliedBy(callsInABurst());
  }

  /** An iteration ends with a whole call. */
  private Duration iteration(Duration asked) {
    return id.mode() == Mode.SINGLE_SHOT || call.compareTo(asked) > 0
        ? call
        : asked.plus(call.dividedBy(2));
  }
}
