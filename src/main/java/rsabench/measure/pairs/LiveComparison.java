package rsabench.measure.pairs;

import static rsabench.text.Sentences.say;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.gate.ComparisonResult;
import rsabench.analysis.judge.VerdictRule;
import rsabench.measure.Processes;
import rsabench.measure.code.CodeDiff;
import rsabench.measure.jmh.JarContents;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Selection;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.Experiment;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.Progress;
import rsabench.measure.run.Run;
import rsabench.measure.run.YardstickTimer;
import rsabench.output.document.Document;
import rsabench.output.document.Numbers;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Mode;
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
          new Pairing(
              side, sides.get(side).description(), settings.thresholds(), settings.metric());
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
    boolean identical = settings.measureAll() && sides.map(SideSpec::jvm).areEqual();
    return say("pairs/comparing", cases, folder, plan.forecast(settings.budget()), identical);
  }

  @Override
  public void measure(Run run) {
    // JMH picks its way of consuming results by its version and the JDK's. All have the old way.
    List<String> hostFlags =
        contents.map(JarContents::hasCompilerBlackholes).areEqual()
            ? List.of()
            : List.of("-Djmh.blackhole.autoDetect=false");
    Sides<JvmSpec> jvms = sides.map(SideSpec::jvm);
    Sides<ForkLauncher> launchers = jvms.map(jvm -> processes.forks(run.session(), jvm, hostFlags));
    Pairs pairs = new Pairs(bySide(run.checkpoints()), run::commit, run.progress());
    try (CodeDiff code = processes.code(jvms)) {
      WatchedForks watched =
          new WatchedForks(
              jvms, launchers, code, run.session().scratch(), request.seed(), settings.timeout());
      PairedPlan changed =
          settings.measureAll() ? plan : withoutUnchanged(watched, pairs, run.progress());
      PairRunner runner =
          new ForkPairRunner(
              launchers,
              processes.yardsticks(),
              request.seed(),
              settings.timeout(),
              masking,
              run.progress());
      new GateLoop(runner, pairs, settings.thresholds(), this::isAffordable, run.progress())
          .run(changed);
      if (settings.explain() && settings.metric() == null) {
        explain(watched, pairs, run.progress());
      }
    } catch (IOException e) {
      throw new BadInputException("A side's class path cannot be read: " + e.getMessage(), e);
    }
  }

  private PairedPlan withoutUnchanged(WatchedForks watched, Pairs pairs, Progress progress) {
    progress.begin(plan.expectedTime(VerdictRule.FEWEST_PAIRS));
    progress.group("looking for unchanged cases");
    List<PairedCase> changed = new ArrayList<>();
    for (PairedCase planned : plan.cases()) {
      if (watched.isUnchanged(planned)) {
        pairs.finishUnchanged(planned.id());
        progress.advance(planned.expectedTime(VerdictRule.FEWEST_PAIRS));
      } else {
        changed.add(planned);
      }
    }
    return new PairedPlan(changed, plan.skipped());
  }

  /** After every verdict, so that none is touched. */
  private void explain(WatchedForks watched, Pairs pairs, Progress progress) {
    for (CaseId id : pairs.slower()) {
      for (PairedCase planned : plan.cases()) {
        // Turns may have given the case another mode.
        if (planned.id().in(id.mode()).equals(id)
            && (planned.id().mode() == Mode.SINGLE_SHOT) == (id.mode() == Mode.SINGLE_SHOT)) {
          progress.notice(say("pairs/profiling", masking.apply(id).describe()));
          pairs.note(id, watched.profiles(planned));
        }
      }
    }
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
