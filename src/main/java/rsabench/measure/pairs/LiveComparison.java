package rsabench.measure.pairs;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import rsabench.analysis.gate.ComparisonResult;
import rsabench.measure.jmh.JarContents;
import rsabench.measure.jmh.JmhHost;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Selection;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.Checkpoint;
import rsabench.measure.run.Machine;
import rsabench.measure.run.Progress;
import rsabench.measure.run.Session;
import rsabench.measure.run.YardstickTimer;
import rsabench.output.document.Document;
import rsabench.output.document.Numbers;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.run.Environment;
import rsabench.results.run.Pairing;
import rsabench.results.run.Request;
import rsabench.results.run.RunRecord;
import rsabench.results.secrets.Masking;
import rsabench.results.store.RunFolder;

/**
 * Measures two sides into a folder.
 *
 * @param suite absent where the jars' own cases are wanted
 */
public record LiveComparison(
    Sides<SideSpec> sides,
    Request request,
    Optional<Plan> suite,
    LiveSettings settings,
    Path out,
    Progress progress) {

  /**
   * What one side runs.
   *
   * @param jar empty for this jar
   * @param description as the report shows it
   */
  public record SideSpec(JvmSpec jvm, Optional<Path> jar, String description) {}

  /** What it would measure. This starts no benchmark, and writes nothing. */
  public Document dryRun() {
    PairedPlan whole = plan(contents());
    return DryRunReport.of(whole.part(request.shard()), settings.budget(), whole.masking());
  }

  public ComparisonResult measure() {
    Instant start = Instant.now();
    if (Arrays.stream(Side.values()).anyMatch(side -> new RunFolder(folder(side)).holdsRun())) {
      throw new BadInputException(
          out + " already holds a comparison, which is never overwritten. Choose another --out.");
    }
    try (Session session = Session.open()) {
      Sides<JarContents> contents = contents();
      PairedPlan whole = plan(contents);
      PairedPlan plan = whole.part(request.shard());
      Masking masking = whole.masking();
      Sides<RunFolder> folders = Sides.of(side -> RunFolder.create(folder(side)).with(masking));
      announce(plan);
      JvmSpec.withheldFlags().ifPresent(progress::notice);
      session.onInterrupt(
          () -> progress.notice("Stopped. The finished pairs are saved in " + out + "."));

      // A shard records a hash of these, from which a short secret could be guessed.
      List<CaseId> all = whole.cases().stream().map(each -> masking.apply(each.id())).toList();
      Sides<RunRecord> records = records(request.partOf(all), plan, contents);
      Sides<Checkpoint> checkpoints =
          Sides.of(side -> new Checkpoint(folders.get(side), records.get(side), List.of()));
      Pairs pairs = new Pairs(session, checkpoints, Checkpoint::save, progress);
      // JMH picks its way of consuming results by its version and the JDK's. Every one has the old
      // way.
      List<String> hostFlags =
          contents.map(JarContents::hasCompilerBlackholes).areEqual()
              ? List.of()
              : List.of("-Djmh.blackhole.autoDetect=false");
      PairRunner runner =
          new ForkPairRunner(
              sides.map(side -> JmhHost.open(session, side.jvm(), hostFlags)),
              YardstickTimer.warmed(),
              request.seed(),
              settings.timeout(),
              masking,
              progress);
      Duration budget = settings.budget();
      Predicate<Duration> affordable =
          work -> budget == null || Instant.now().plus(work).isBefore(start.plus(budget));
      new GateLoop(runner, pairs, settings.threshold(), affordable, progress).run(plan);
      // From the files, so that comparing the two folders later gives the same verdict.
      return ComparisonResult.of(folders.map(RunFolder::read), null, null);
    }
  }

  private Path folder(Side side) {
    return out.resolve(side.label());
  }

  private String name(Side side) {
    return "The " + side.label() + sides.get(side).jar().map(jar -> ", " + jar + ",").orElse("");
  }

  private Sides<JarContents> contents() {
    return Sides.of(side -> JarContents.of(sides.get(side).jvm(), name(side)));
  }

  private PairedPlan plan(Sides<JarContents> contents) {
    JarPlanner planner =
        new JarPlanner(contents, settings, Runtime.getRuntime().availableProcessors());
    return suite.map(planner::suite).orElseGet(() -> planner.declared(Selection.of(request)));
  }

  private Sides<RunRecord> records(Request asked, PairedPlan plan, Sides<JarContents> contents) {
    Machine machine = new Machine();
    // Each case records the provider that its forks loaded; this process's may be another version.
    Sides<Environment> environments =
        Sides.of(
            side ->
                machine.environment(
                    contents.get(side).jdk(), sides.get(side).jvm().jvmArgs(), Map.of()));
    RunRecord shared =
        RunRecord.start(asked, environments.baseline(), List.of())
            .with(null, YardstickTimer.start(JvmSpec.currentJdk(), JvmSpec.current().jvmArgs()));
    return Sides.of(
        side ->
            shared.asSide(
                new Pairing(
                    side, sides.get(side).description(), settings.threshold(), settings.metric()),
                environments.get(side),
                plan.statuses(side)));
  }

  private void announce(PairedPlan plan) {

    progress.notice(
        "Comparing "
            + Numbers.counted(plan.cases().size(), "case")
            + " into "
            + out
            + ". "
            + plan.forecast(settings.budget())
            + (sides.map(SideSpec::jvm).areEqual()
                ? " The two sides are identical, so this shows only the machine's noise."
                : ""));
  }
}
