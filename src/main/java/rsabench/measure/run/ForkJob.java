package rsabench.measure.run;

import static rsabench.results.Parameter.Common.JAVA;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rsabench.measure.plan.PlannedCase;

/**
 * One fork to run.
 *
 * @param turns its measured iterations
 * @param seed for a benchmark whose work is random
 * @param keyShare which of a case's known keys it measures, as "0/3"; empty for random ones
 * @param silenceTimeout how long the fork may stay silent before it counts as hung
 * @param flags for a fork that is watched, and not timed
 */
public record ForkJob(
    ForkLauncher launcher,
    PlannedCase planned,
    int turns,
    long seed,
    String keyShare,
    Duration silenceTimeout,
    List<String> flags) {
  public ForkJob withFlags(List<String> more) {
    return new ForkJob(launcher, planned, turns, seed, keyShare, silenceTimeout, more);
  }

  /** A case's nth fork in a run. Its seed depends on nothing else, so two sides share it. */
  public static ForkJob of(
      ForkLauncher launcher,
      PlannedCase planned,
      int turns,
      long runSeed,
      int fork,
      @Nullable Duration timeout) {
    return new ForkJob(
        launcher,
        planned,
        turns,
        Objects.hash(runSeed, planned.id().without(JAVA.label()).describe(), fork),
        "",
        timeout == null ? planned.silenceTimeout() : timeout,
        List.of());
  }

  /** For a fork that is silent too while the others in its JVM set up. */
  ForkJob waitingAtLeast(Duration timeout) {
    return timeout.compareTo(silenceTimeout) > 0
        ? new ForkJob(launcher, planned, turns, seed, keyShare, timeout, flags)
        : this;
  }

  public ForkJob withKeyShare(int fork, int forks) {
    return new ForkJob(launcher, planned, turns, seed, fork + "/" + forks, silenceTimeout, flags);
  }

  /** Whether its calls pause between turns, as those on known keys do. */
  public boolean pauses() {
    return !keyShare.isEmpty();
  }

  /** How often it is given the turn. */
  public int rounds() {
    return pauses() ? PlannedCase.TURNS_OF_KNOWN_KEYS : turns;
  }

  /** Whether it has a turn in this round, if its turns are spread evenly over them all. */
  boolean isDue(int round, int rounds) {
    return ((round + 1) * rounds() + rounds / 2) / rounds
        > (round * rounds() + rounds / 2) / rounds;
  }
}
