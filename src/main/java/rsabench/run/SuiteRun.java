package rsabench.run;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Profile;
import rsabench.results.CaseId;
import rsabench.results.Environment;
import rsabench.results.Measurement;
import rsabench.results.Request;
import rsabench.results.RunFolder;
import rsabench.results.RunRecord;

/**
 * Measures a plan in passes: the first gives every case a fork, and each later one adds another.
 *
 * @param groupSize how many forks may be alive at once
 * @param timeout replaces each case's own limit on silence
 */
public record SuiteRun(
    Plan plan, Profile profile, int groupSize, @Nullable Duration timeout, Progress progress) {

  /** The record of a run that has measured nothing yet. */
  public static RunRecord opening(Plan plan, Request request, Environment environment) {

    return new RunRecord(
        UUID.randomUUID().toString(),
        Instant.now().truncatedTo(ChronoUnit.SECONDS),
        0,
        request,
        environment,
        plan.statuses(),
        List.of(),
        null);
  }

  /** Measures whatever the record still lacks, saving after each group. */
  public void complete(
      Session session, RunFolder folder, RunRecord record, List<Measurement> stored) {
    complete(
        session,
        session.launcher(Subject.current()),
        new Ledger(folder, record, stored),
        record.request().seed());
  }

  void complete(Session session, ForkLauncher launcher, Ledger ledger, long seed) {
    session.commit(List.of(), ledger::save);
    progress.begin(remainingWork(ledger));
    Random order = new Random(seed);
    for (int pass = 0; pass < profile.forks(); pass++) {
      int fork = pass;
      List<PlannedCase> due =
          plan.cases().stream()
              .filter(c -> ledger.isPending(c.id()) && ledger.forks(c.id()).size() == fork)
              .toList();
      for (List<PlannedCase> group : Plan.groups(due, groupSize)) {
        progress.group(
            "pass " + (pass + 1) + " of " + profile.forks() + ", " + group.get(0).id().shortName());
        List<ForkJob> jobs =
            group.stream()
                .map(
                    c -> ForkJob.of(launcher, c, profile.turns(c.id().mode()), seed, fork, timeout))
                .toList();
        List<ForkOutcome> outcomes = Turns.run(jobs, order, progress::advance);
        session.commit(outcomes, () -> store(ledger, group, outcomes));
      }
    }
    progress.end();
  }

  private void store(Ledger ledger, List<PlannedCase> group, List<ForkOutcome> outcomes) {
    Map<CaseId, ForkOutcome> byCase = new LinkedHashMap<>();
    for (int i = 0; i < group.size(); i++) {
      byCase.put(group.get(i).id(), outcomes.get(i));
      if (outcomes.get(i) instanceof ForkOutcome.Failed failed) {
        progress.notice("Failed: " + group.get(i).id().describe() + ": " + failed.cause());
      }
    }
    ledger.add(byCase, profile.forks());
    ledger.save();
  }

  private Duration remainingWork(Ledger ledger) {
    return plan.cases().stream()
        .filter(c -> ledger.isPending(c.id()))
        .map(
            c ->
                c.expectedFork(profile.turns(c.id().mode()))
                    .multipliedBy((long) profile.forks() - ledger.forks(c.id()).size()))
        .reduce(Duration.ZERO, Duration::plus);
  }
}
