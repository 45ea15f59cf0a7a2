package rsabench.measure.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.WarmUp;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkOutcome;
import rsabench.results.run.Yardstick;

/** Runs one group: forks warm up, then measure one at a time in shuffled rounds. */
public final class TurnScheduler {
  private final List<ForkJob> jobs;
  private final Progress progress;
  private final YardstickTimer yardstick;
  private final Map<Integer, LiveFork> live = new ConcurrentSkipListMap<>();
  private final Map<Integer, ForkOutcome> outcomes = new ConcurrentSkipListMap<>();

  private TurnScheduler(List<ForkJob> jobs, YardstickTimer yardstick, Progress progress) {
    this.yardstick = yardstick;
    this.jobs = jobs;
    this.progress = progress;
  }

  /**
   * Returns an outcome for each job, in order. A failed fork leaves; the others go on.
   *
   * @param together how many forks that warm by count may warm up at once
   */
  public static List<ForkOutcome> run(
      List<ForkJob> jobs, int together, Random order, YardstickTimer yardstick, Progress progress) {
    TurnScheduler group = new TurnScheduler(jobs, yardstick, progress);
    progress.stage(Progress.Stage.WARMING);
    group.warmUp(together);
    progress.stage(Progress.Stage.TURNS);
    int rounds = jobs.stream().mapToInt(ForkJob::turns).max().orElse(0);
    for (int round = 0; round < rounds; round++) {
      group.takeRound(round, rounds, order);
    }
    yardstick
        .reading()
        .filter(Yardstick.Reading::isBusy)
        .ifPresent(reading -> progress.busy(reading.slowdown()));
    progress.stage(Progress.Stage.COLLECTING);
    group.attemptAll(
        List.copyOf(group.live.keySet()),
        together,
        index -> group.outcomes.put(index, group.fork(index).finish()),
        index -> {});
    return List.copyOf(group.outcomes.values());
  }

  private void warmUp(int together) {
    Predicate<Integer> byCount = index -> jobs.get(index).planned().warmsByCount();
    List<Integer> all = IntStream.range(0, jobs.size()).boxed().toList();
    start(all.stream().filter(byCount.negate()).toList(), 1);
    // Slow calls first: they take longest to warm, and the last fork leaves cores idle.
    Comparator<Integer> byStart =
        Comparator.comparing(index -> jobs.get(index).planned().expectedStart());
    start(all.stream().filter(byCount).sorted(byStart.reversed()).toList(), together);
  }

  private void start(List<Integer> forks, int together) {
    attemptAll(
        forks,
        together,
        index -> live.put(index, jobs.get(index).launcher().start(jobs.get(index))),
        index -> progress.advance(jobs.get(index).planned().expectedStart()));
  }

  private void takeRound(int round, int rounds, Random order) {
    List<Integer> due = new ArrayList<>(live.keySet());
    due.removeIf(i -> !jobs.get(i).hasTurn(round, rounds));
    Collections.shuffle(due, order);
    for (int i : due) {
      // In the middle, where it is nearest to all the others.
      if (i == due.get(due.size() / 2) && !runsWithoutPause()) {
        yardstick.takeTurn();
      }
      attempt(i, index -> fork(index).takeTurn());
      progress.advance(jobs.get(i).planned().expectedTurn());
    }
  }

  /** A whole fork, or a paper's protocol, wants each iteration to follow the last at once. */
  private boolean runsWithoutPause() {
    PlannedCase first = jobs.get(0).planned();
    return jobs.size() == 1
        && (first.whole().isPresent() || first.warmUp() instanceof WarmUp.ByShots);
  }

  private LiveFork fork(int index) {
    return requireNonNull(live.get(index));
  }

  /** Takes a step for each fork, so many at once, and calls {@code done} on this thread. */
  private void attemptAll(List<Integer> forks, int together, Step step, IntConsumer done) {
    ExecutorService threads = Executors.newFixedThreadPool(together);
    try {
      List<CompletableFuture<Void>> steps =
          forks.stream()
              .map(index -> CompletableFuture.runAsync(() -> attempt(index, step), threads))
              .toList();
      for (int i = 0; i < forks.size(); i++) {
        steps.get(i).join();
        done.accept(forks.get(i));
      }
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException unexpected ? unexpected : e;
    } finally {
      threads.shutdownNow();
    }
  }

  private void attempt(int index, Step step) {
    try {
      step.take(index);
    } catch (ForkFailure failure) {
      live.remove(index);
      outcomes.put(index, failure.outcome());
    }
  }

  private interface Step {
    void take(int index) throws ForkFailure;
  }
}
