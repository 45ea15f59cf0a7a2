package rsabench.run;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Runs one group: forks warm up one at a time, then measure one at a time in shuffled rounds. */
final class Turns {
  private final List<ForkJob> jobs;
  private final Map<Integer, LiveFork> live = new TreeMap<>();
  private final Map<Integer, ForkOutcome> outcomes = new TreeMap<>();

  private Turns(List<ForkJob> jobs) {
    this.jobs = jobs;
  }

  /**
   * Returns an outcome for each job, in order. A failed fork leaves; the others go on.
   *
   * @param advance told the expected time of each step as it is done
   */
  static List<ForkOutcome> run(List<ForkJob> jobs, Random order, Consumer<Duration> advance) {
    Turns group = new Turns(jobs);
    // Forks that warm up together starve each other's compiler.
    for (int i = 0; i < jobs.size(); i++) {
      ForkJob job = jobs.get(i);
      group.attempt(i, index -> group.live.put(index, job.launcher().start(job)));
      advance.accept(job.planned().expectedStart());
    }
    int rounds = jobs.stream().mapToInt(ForkJob::turns).max().orElse(0);
    for (int round = 0; round < rounds; round++) {
      group.playRound(round, order, advance);
    }
    for (int i : List.copyOf(group.live.keySet())) {
      group.attempt(i, index -> group.outcomes.put(index, group.fork(index).finish()));
    }
    return List.copyOf(group.outcomes.values());
  }

  private void playRound(int round, Random order, Consumer<Duration> advance) {
    List<Integer> players = new ArrayList<>(live.keySet());
    players.removeIf(i -> round >= jobs.get(i).turns());
    Collections.shuffle(players, order);
    for (int i : players) {
      attempt(i, index -> fork(index).takeTurn());
      advance.accept(jobs.get(i).planned().expectedTurn());
    }
  }

  private LiveFork fork(int index) {
    return requireNonNull(live.get(index));
  }

  private void attempt(int index, Step step) {
    try {
      step.take(index);
    } catch (ForkFailure failure) {
      live.remove(index);
      outcomes.put(index, new ForkOutcome.Failed(String.valueOf(failure.getMessage())));
    }
  }

  private interface Step {
    void take(int index) throws ForkFailure;
  }
}
