package rsabench.measure.run;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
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
public record Passes(
    Run run, Plan plan, Profile profile, ForkCapacity capacity, @Nullable Duration timeout) {

  private record Taken(List<ForkOutcome> outcomes, YardstickTimer yardstick) {}

  /** Measures whatever the checkpoint still lacks, saving after each group. */
  public void complete(
      ForkLauncher launcher, Supplier<YardstickTimer> yardsticks, Runnable afterFirstPass) {
    Progress progress = run.progress();
    progress.begin(remainingWork());
    Random order = new Random(checkpoint().seed());
    int passes = plan.cases().stream().mapToInt(c -> c.forks(profile)).max().orElse(0);
    for (int pass = 0; pass < passes; pass++) {
      List<PlannedCase> due = due(pass);
      for (List<PlannedCase> group : Plan.groups(due, capacity.alive())) {
        progress.group(
            "pass " + (pass + 1) + " of " + passes + ", " + group.get(0).id().shortName());
        List<ForkJob> jobs = jobs(launcher, group, pass);
        Taken taken =
            SuspendWatch.unbroken(
                progress,
                () -> {
                  YardstickTimer yardstick = yardsticks.get();
                  return new Taken(
                      TurnScheduler.run(jobs, capacity.warming(), order, yardstick, progress),
                      yardstick);
                });
        run.commit(taken.outcomes, () -> store(group, taken));
      }
      if (pass == 0 && profile.forks() > 1 && !due.isEmpty()) {
        afterFirstPass.run();
      }
    }
  }

  private Checkpoint checkpoint() {
    return run.checkpoints().get(0);
  }

  private List<PlannedCase> due(int pass) {
    return plan.only(id -> checkpoint().isPending(id) && checkpoint().forks(id).size() == pass)
        .cases();
  }

  private List<ForkJob> jobs(ForkLauncher launcher, List<PlannedCase> group, int fork) {
    List<ForkJob> jobs = new ArrayList<>();
    for (PlannedCase each : group) {
      ForkJob job =
          ForkJob.of(launcher, each, each.turns(profile), checkpoint().seed(), fork, timeout);
      jobs.add(each.hasKnownKeys() ? job.withKeyShare(fork, each.forks(profile)) : job);
    }
    return jobs;
  }

  private void store(List<PlannedCase> group, Taken taken) {
    Map<CaseId, ForkOutcome> byCase = new LinkedHashMap<>();
    Map<CaseId, Integer> wanted = new HashMap<>();
    for (int i = 0; i < group.size(); i++) {
      CaseId id = group.get(i).id();
      byCase.put(id, taken.outcomes.get(i));
      wanted.put(id, group.get(i).forks(profile));
      if (taken.outcomes.get(i) instanceof ForkOutcome.Stopped stopped) {
        run.progress().notice(stopped.notice("", id));
      }
    }
    checkpoint().add(byCase, id -> requireNonNull(wanted.get(id)), taken.yardstick.reading());
  }

  private Duration remainingWork() {
    Duration work = Duration.ZERO;
    for (PlannedCase each : plan.only(checkpoint()::isPending).cases()) {
      int forks = each.forks(profile) - checkpoint().forks(each.id()).size();
      work = work.plus(each.expectedFork(each.turns(profile)).multipliedBy(forks));
    }
    return work;
  }
}
