package rsabench.measure.pairs;

import static rsabench.text.Sentences.say;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.gate.ComparisonResult;
import rsabench.measure.Processes;
import rsabench.measure.jmh.JarContents;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Selection;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.Experiment;
import rsabench.measure.run.Run;
import rsabench.measure.run.YardstickTimer;
import rsabench.output.document.Document;
import rsabench.output.document.Numbers;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.run.Environment;
import rsabench.results.run.Pairing;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.secrets.Masking;

/** Measures two sides in pairs of forks. */
public final class LiveComparison implements Experiment<ComparisonResult> {
  private final Instant start = Instant.now();
  private final Processes processes;
  private final Sides<SideSpec> sides;
  private final LiveSettings settings;
  private final Sides<JarContents> contents;
  private final Masking masking;
  private final Request request;
  private final PairedPlan plan;

  /**
   * What one side runs.
   *
   * @param name for a message
   * @param description as the report shows it
   */
  public record SideSpec(JvmSpec jvm, String name, String description) {}

  /** Has each side list its benchmarks. Without a suite, it takes the jars' own cases. */
  public LiveComparison(
      Processes processes,
      Sides<SideSpec> sides,
      Request asked,
      @Nullable Plan suite,
      LiveSettings settings) {
    this.processes = processes;
    this.sides = sides;
    this.settings = settings;
    contents = sides.map(side -> processes.contents(side.jvm(), side.name()));
    JarPlanner planner =
        new JarPlanner(contents, settings, Runtime.getRuntime().availableProcessors());
    PairedPlan whole = suite == null ? planner.declared(Selection.of(asked)) : planner.suite(suite);
    masking = whole.masking();
    // A shard records a hash of these, from which a short secret could be guessed.
    request = asked.partOf(whole.cases().stream().map(each -> masking.apply(each.id())).toList());
    plan = whole.part(asked.shard());
  }

  @Override
  public Document plan() {
    return DryRunReport.of(plan, settings.budget(), masking);
  }

  @Override
  public List<RunRecord> records() {
    // Each case records the provider that its forks loaded; this process's may be another version.
    Sides<Environment> environments =
        Sides.of(
            side ->
                processes.environment(contents.get(side).jdk(), sides.get(side).jvm(), Map.of()));
    RunRecord shared =
        RunRecord.start(request, environments.baseline(), List.of())
            .with(null, YardstickTimer.start(JvmSpec.currentJdk(), JvmSpec.current().jvmArgs()));
    List<RunRecord> records = new ArrayList<>();
    for (Side side : Side.values()) {
      Pairing pairing =
          new Pairing(side, sides.get(side).description(), settings.threshold(), settings.metric());
      records.add(shared.asSide(pairing, environments.get(side), plan.statuses(side)));
    }
    return records;
  }

  @Override
  public Masking masking() {
    return masking;
  }

  @Override
  public String announcement(Path folder) {
    String cases = Numbers.counted(plan.cases().size(), "case");
    boolean identical = sides.map(SideSpec::jvm).areEqual();
    return say("pairs/comparing", cases, folder, plan.forecast(settings.budget()), identical);
  }

  @Override
  public void measure(Run run) {
    // JMH picks its way of consuming results by its version and the JDK's. All have the old way.
    List<String> hostFlags =
        contents.map(JarContents::hasCompilerBlackholes).areEqual()
            ? List.of()
            : List.of("-Djmh.blackhole.autoDetect=false");
    PairRunner runner =
        new ForkPairRunner(
            sides.map(side -> processes.forks(run.session(), side.jvm(), hostFlags)),
            processes.yardsticks(),
            request.seed(),
            settings.timeout(),
            masking,
            run.progress());
    Pairs pairs = new Pairs(bySide(run.checkpoints()), run::commit, run.progress());
    new GateLoop(runner, pairs, settings.threshold(), this::isAffordable, run.progress()).run(plan);
  }

  @Override
  public ComparisonResult report(List<ResultSet> stored) {
    return ComparisonResult.of(bySide(stored), null, null);
  }

  private boolean isAffordable(Duration work) {
    Duration budget = settings.budget();
    return budget == null || Instant.now().plus(work).isBefore(start.plus(budget));
  }

  private static <T> Sides<T> bySide(List<T> both) {
    return new Sides<>(both.get(0), both.get(1));
  }
}
