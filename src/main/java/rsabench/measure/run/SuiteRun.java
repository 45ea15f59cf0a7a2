package rsabench.measure.run;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Profile;
import rsabench.measure.process.ForkOutcome;
import rsabench.results.CaseId;

/**
 * Measures a plan in passes: the first gives every case a fork, and each later one adds another.
 *
 * @param capacity what the machine can hold
 * @param timeout replaces each case's own limit on silence
 */
public record SuiteRun(
    Plan plan,
    Profile profile,
    ForkCapacity capacity,
    @Nullable Duration timeout,
    Progress progress) {
  private record Taken(List<ForkOutcome> outcomes, YardstickTimer yardstick) {}

  /** Measures whatever the checkpoint still lacks, saving after each group. */
  public void complete(
      Session session,
      ForkLauncher launcher,
      Supplier<YardstickTimer> yardsticks,
      Checkpoint checkpoint,
      Runnable afterFirstPass) {
    progress.begin(remainingWork(checkpoint));
    Random order = new Random(checkpoint.seed());
    int passes = plan.cases().stream().mapToInt(c -> c.forks(profile)).max().orElse(0);
    for (int pass = 0; pass < passes; pass++) {
      int fork = pass;
      List<PlannedCase> due =
          plan.cases().stream()
              .filter(c -> checkpoint.isPending(c.id()) && checkpoint.forks(c.id()).size() == fork)
              .toList();
      for (List<PlannedCase> group : Plan.groups(due, capacity.alive())) {
        progress.group(
            "pass " + (pass + 1) + " of " + passes + ", " + group.get(0).id().shortName());
        List<ForkJob> jobs =
            group.stream().map(each -> job(launcher, each, checkpoint.seed(), fork)).toList();
        Taken taken =
            SuspendWatch.unbroken(
                progress,
                () -> {
                  YardstickTimer yardstick = yardsticks.get();
                  return new Taken(
                      TurnScheduler.run(jobs, capacity.warming(), order, yardstick, progress),
                      yardstick);
                });
        session.commit(
            taken.outcomes, () -> store(checkpoint, group, taken.outcomes, taken.yardstick));
      }
      if (pass == 0 && profile.forks() > 1 && !due.isEmpty()) {
        afterFirstPass.run();
      }
    }
    progress.end();
  }

  private ForkJob job(ForkLauncher launcher, PlannedCase planned, long seed, int fork) {
    ForkJob job = ForkJob.of(launcher, planned, planned.turns(profile), seed, fork, timeout);
    return planned.hasKnownKeys() ? job.withKeyShare(fork, planned.forks(profile)) : job;
  }

  private void store(
      Checkpoint checkpoint,
      List<PlannedCase> group,
      List<ForkOutcome> outcomes,
      YardstickTimer yardstick) {
    Map<CaseId, ForkOutcome> byCase = new LinkedHashMap<>();
    Map<CaseId, Integer> wanted = new HashMap<>();
    for (int i = 0; i < group.size(); i++) {
      CaseId id = group.get(i).id();
      byCase.put(id, outcomes.get(i));
      wanted.put(id, group.get(i).forks(profile));
      if (outcomes.get(i) instanceof ForkOutcome.Stopped stopped) {
        progress.notice(stopped.notice("", id));
      }
    }
    checkpoint.add(byCase, id -> requireNonNull(wanted.get(id)), yardstick.reading());
    checkpoint.save();
  }

  private Duration remainingWork(Checkpoint checkpoint) {
    return plan.cases().stream()
        .filter(c -> checkpoint.isPending(c.id()))
        .map(
            c ->
                c.expectedFork(c.turns(profile))
                    .multipliedBy((long) c.forks(profile) - checkpoint.forks(c.id()).size()))
        .reduce(Duration.ZERO, Duration::plus);
  }
}
