package rsabench.measure.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.WarmUp;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.OneCore;

/** Lets the warm forks of a group measure one at a time, in shuffled rounds. */
public final class TurnScheduler {
  private TurnScheduler() {}

  /**
   * Starts a JVM for each job, and returns their outcomes in order. A failed fork leaves; the
   * others go on.
   *
   * @param together how many forks that warm by count may warm up at once
   */
  public static List<ForkOutcome> run(
      List<ForkJob> jobs, int together, Random order, YardstickTimer yardstick, Progress progress) {
    Forks forks = new Forks(jobs.stream().map(List::of).toList());
    Forks.warm(List.of(forks), new ForkCapacity(jobs.size(), together), progress);
    return measure(forks, together, order, yardstick, progress);
  }

  static List<ForkOutcome> measure(
      Forks forks, int together, Random order, YardstickTimer yardstick, Progress progress) {
    progress.stage(Progress.Stage.TURNS);
    OneCore core = forks.onOneCore();
    try (core) {
      takeRounds(forks, order, yardstick, progress);
    }
    yardstick.tellIfBusy(progress);
    progress.stage(Progress.Stage.COLLECTING);
    return forks.finish(together);
  }

  private static void takeRounds(
      Forks forks, Random order, YardstickTimer yardstick, Progress progress) {
    List<ForkJob> jobs = forks.jobs();
    int rounds = jobs.stream().mapToInt(ForkJob::rounds).max().orElse(0);
    // Beside known keys, a few random ones must meet the same machine too.
    boolean spread = jobs.stream().anyMatch(ForkJob::pauses);
    for (int round = 0; round < rounds; round++) {
      List<Integer> due = new ArrayList<>();
      for (int index : forks.alive()) {
        if (spread ? jobs.get(index).isDue(round, rounds) : round < jobs.get(index).rounds()) {
          due.add(index);
        }
      }
      Collections.shuffle(due, order);
      for (int index : due) {
        // In the middle, where it is nearest to all the others.
        if (index == due.get(due.size() / 2) && !runsWithoutPause(jobs)) {
          yardstick.takeTurn();
          progress.advance(PlannedCase.TURN);
        }
        forks.takeTurn(index);
        ForkJob job = jobs.get(index);
        progress.advance(job.planned().expectedTurns(job.turns()).dividedBy(job.rounds()));
      }
    }
  }

  /** A whole fork, or a paper's protocol, wants each iteration to follow the last at once. */
  private static boolean runsWithoutPause(List<ForkJob> jobs) {
    PlannedCase first = jobs.get(0).planned();
    return jobs.size() == 1
        && (first.whole().isPresent() || first.warmUp() instanceof WarmUp.ByShots);
  }
}
