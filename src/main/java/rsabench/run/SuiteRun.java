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
import rsabench.fork.ResourceProfiler;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Profile;
import rsabench.results.CaseId;
import rsabench.results.Environment;
import rsabench.results.Measurement;
import rsabench.results.Mode;
import rsabench.results.Request;
import rsabench.results.RunFolder;
import rsabench.results.RunRecord;

/**
 * Measures a plan in passes: the first gives every case a fork, and each later one adds another.
 *
 * @param room what the machine can hold
 * @param timeout replaces each case's own limit on silence
 */
public record SuiteRun(
    Plan plan, Profile profile, Room room, @Nullable Duration timeout, Progress progress) {
  private static final int FORKS_THAT_REPAY_AN_ARCHIVE = 16;

  /**
   * The plan with a meter on each case if the request asks, and the warm-up that each then needs.
   */
  public static Plan fitted(Plan plan, Request request, Subject subject) {
    return plan.map(c -> request.resources() ? c.taking(c.effort().withMeter()) : c)
        .map(c -> c.effort().metered() || !subject.isUntuned() ? c.alone() : c)
        .map(
            c ->
                c.effort().metered() && c.id().mode() != Mode.SINGLE_SHOT
                    ? c.warmedBy(c.effort().warmUpIterations() + ResourceProfiler.EXTRA_ITERATIONS)
                    : c);
  }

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
      Session session,
      Subject subject,
      RunFolder folder,
      RunRecord record,
      List<Measurement> stored) {
    Ledger ledger = new Ledger(folder, record, stored);
    session.commit(List.of(), ledger::save);
    complete(
        session,
        new PeerLauncher(
            prepared(session.launcher(subject), plan.only(ledger::isPending), profile)),
        ledger,
        record.request().seed());
  }

  /** Archives classes where the forks are many enough to repay that. */
  static JmhHost prepared(JmhHost host, Plan plan, Profile profile) {
    List<PlannedCase> resting =
        plan.cases().stream()
            .filter(c -> c.effort().resting() && c.id().mode() != Mode.SINGLE_SHOT)
            .toList();
    if (resting.size() * profile.forks() >= FORKS_THAT_REPAY_AN_ARCHIVE) {
      host.archiveClasses(resting.get(resting.size() - 1));
    }
    return host;
  }

  void complete(Session session, ForkLauncher launcher, Ledger ledger, long seed) {
    progress.begin(remainingWork(ledger));
    Random order = new Random(seed);
    int passes = plan.cases().stream().mapToInt(c -> c.forks(profile)).max().orElse(0);
    for (int pass = 0; pass < passes; pass++) {
      int fork = pass;
      List<PlannedCase> due =
          plan.cases().stream()
              .filter(c -> ledger.isPending(c.id()) && ledger.forks(c.id()).size() == fork)
              .toList();
      for (List<PlannedCase> group : Plan.groups(due, room.alive())) {
        progress.group(
            "pass " + (pass + 1) + " of " + passes + ", " + group.get(0).id().shortName());
        List<ForkJob> jobs =
            group.stream()
                .map(c -> ForkJob.of(launcher, c, c.turns(profile), seed, fork, timeout))
                .toList();
        List<ForkOutcome> outcomes = Turns.run(jobs, room.warming(), order, progress);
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
        progress.notice(
            failed.kind() + ": " + group.get(i).id().describe() + ": " + failed.reason());
      }
    }
    ledger.add(byCase, group.get(0).forks(profile));
    ledger.save();
  }

  private Duration remainingWork(Ledger ledger) {
    return plan.cases().stream()
        .filter(c -> ledger.isPending(c.id()))
        .map(
            c ->
                c.expectedFork(c.turns(profile))
                    .multipliedBy((long) c.forks(profile) - ledger.forks(c.id()).size()))
        .reduce(Duration.ZERO, Duration::plus);
  }
}
