package rsabench.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import rsabench.analysis.Change;
import rsabench.analysis.Comparison;
import rsabench.analysis.Verdict;
import rsabench.document.Numbers;
import rsabench.plan.PairedPlan;
import rsabench.plan.Plan;
import rsabench.plan.Selection;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Environment;
import rsabench.results.Pairing;
import rsabench.results.Request;
import rsabench.results.RunFolder;
import rsabench.results.RunRecord;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.run.Inventory;
import rsabench.run.JarPlanner;
import rsabench.run.Machine;
import rsabench.run.PairedRun;
import rsabench.run.Progress;
import rsabench.run.Session;
import rsabench.run.Subject;
import rsabench.run.SuiteRun;
import rsabench.suites.Suites;

/**
 * Measures two sides into a folder.
 *
 * @param jars empty where this jar is compared with itself
 * @param request names no suite where the jars' own cases are wanted
 */
record LiveComparison(
    Sides<Optional<Path>> jars,
    Request request,
    List<Path> providerJars,
    double threshold,
    LiveOptions options,
    Path out,
    Progress progress) {
  Comparison measure() {
    Instant start = Instant.now();
    Sides<Subject> subjects = Sides.of(side -> options.subject(side, jars.get(side), providerJars));
    Sides<RunFolder> folders = Sides.of(side -> new RunFolder(out.resolve(side.label())));
    if (folders.stream().anyMatch(RunFolder::holdsRun)) {
      throw new BadInputException(
          out + " already holds a comparison, which is never overwritten. Choose another --out.");
    }
    Optional<Plan> suite =
        request.suites().isEmpty() ? Optional.empty() : Optional.of(Suites.plan(request));
    try (Session session = Session.open()) {
      Sides<Inventory> inventories =
          Sides.of(
              side ->
                  session.inventory(
                      subjects.get(side),
                      "The "
                          + side.label()
                          + jars.get(side).map(jar -> ", " + jar + ",").orElse("")));
      folders.stream().forEach(folder -> RunFolder.create(folder.path()));
      JarPlanner planner = new JarPlanner(inventories, progress);
      PairedPlan planned =
          suite
              .map(planner::suite)
              .orElseGet(
                  () ->
                      planner.declared(
                          Selection.of(request),
                          session,
                          subjects.baseline(),
                          options.forks.timeout));
      PairedPlan plan = options.warmUp == null ? planned : planned.warmedFor(options.warmUp);
      announce(plan, subjects.areEqual());
      session.onInterrupt(
          () -> progress.notice("Stopped. The finished pairs are saved in " + out + "."));
      Duration budget = options.budget;
      new PairedRun(
              plan,
              work -> budget == null || Instant.now().plus(work).isBefore(start.plus(budget)),
              () -> undecided(folders),
              options.forks.timeout,
              progress)
          .complete(session, subjects, folders, openings(plan, subjects, inventories));
      return judge(folders);
    }
  }

  private Sides<RunRecord> openings(
      PairedPlan plan, Sides<Subject> subjects, Sides<Inventory> inventories) {
    Machine machine = new Machine();
    // Each case records the provider that its forks loaded; this process's may be another version.
    Sides<Environment> environments =
        Sides.of(
            side -> machine.environment(subjects.get(side), inventories.get(side).jdk(), Map.of()));
    RunRecord shared = SuiteRun.opening(plan.side(Side.BASELINE), request, environments.baseline());
    return Sides.of(
        side ->
            shared.asSide(
                new Pairing(side, options.describe(side, jars.get(side)), threshold),
                environments.get(side),
                plan.side(side).statuses()));
  }

  private void announce(PairedPlan plan, boolean identical) {
    Duration least = plan.expectedTime(Pairing.FEWEST_PAIRS);
    Duration most = plan.expectedTime(Pairing.MOST_PAIRS);
    if (options.budget != null) {
      most = Collections.max(List.of(least, Collections.min(List.of(most, options.budget))));
    }
    progress.notice(
        "Comparing "
            + Numbers.counted(plan.cases().size(), "case")
            + " into "
            + out
            + ". Expect about "
            + Numbers.duration(least)
            + " for the first look, and up to "
            + Numbers.duration(most)
            + " if cases stay undecided."
            + (identical
                ? " The two sides are identical, so this shows only the machine's noise."
                : ""));
  }

  private static Set<CaseId> undecided(Sides<RunFolder> folders) {
    return judge(folders).changes(Verdict.INCONCLUSIVE).stream()
        .map(Change::id)
        .collect(Collectors.toSet());
  }

  /** From the files, so that comparing the two folders later gives the same verdict. */
  private static Comparison judge(Sides<RunFolder> folders) {
    return Comparison.of(folders.map(RunFolder::read), null, Suites::hasIndependentShots);
  }
}
