package rsabench.study;

import rsabench.catalog.Benchmark;
import rsabench.measure.plan.PlannedCase;
import static rsabench.text.Sentences.say;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import rsabench.analysis.cases.Input;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Profile;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.Experiment;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.Passes;
import rsabench.measure.run.Run;
import rsabench.measure.run.YardstickTimer;
import rsabench.output.document.Document;
import rsabench.output.document.Export;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.study.suites.PlanReport;
import rsabench.study.suites.Reports;

/** Suites, papers or advice: forks that take turns, in passes over a plan. */
record PassesExperiment<R>(
    Request request, Plan cases, SetUp setUp, Function<ResultSet, R> reporter)
    implements Experiment<R> {

  PassesExperiment {
    cases = cases.fitted(request.resources(), setUp.jvm().isStock() && setUp.jdks().isEmpty());
    cases = Boolean.getBoolean("own") ? cases : cases.map(PlannedCase::sharingJvm);
  }

  @Override
  public Document plan() {
    return PlanReport.of(cases, profile(), setUp.processes().capacity(setUp.jvm()).alive());
  }

  @Override
  public List<RunRecord> records() {
    return List.of(
        setUp.record(
            request, cases, YardstickTimer.start(JvmSpec.currentJdk(), setUp.jvm().jvmArgs())));
  }

  @Override
  public String announcement(Path folder) {
    return announcement(cases, folder, cases.expectedTime(profile()));
  }

  static String announcement(Plan plan, Path folder, Duration time) {
    return say(
        "run/measuring",
        Numbers.counted(plan.cases().size(), "case"),
        folder,
        Numbers.duration(time));
  }

  @Override
  public void measure(Run run) {
    ForkLauncher launcher = setUp.launcher(run.session());
    launcher.prepare(cases.only(run.checkpoints().get(0)::isPending), profile());
    new Passes(
            run,
            signingFirst(),
            profile(),
            setUp.processes().capacity(setUp.jvm()),
            setUp.timeout(),
            launcher,
            setUp.processes().yardsticks())
        .complete(point -> showProvisional(run, point));
    run.progress().timeSpent();
  }

  @Override
  public R report(List<ResultSet> stored) {
    return reporter.apply(stored.get(0));
  }

  private Profile profile() {
    return Profile.named(request.profile());
  }

  /** Signing is what most people came for, so it makes the first answer. */
  private Plan signingFirst() {
    return Plan.joined(List.of(cases.only(Benchmark.PSS_SIGN::matches), cases));
  }

  /** The first table that a report would have. */
  private static void showProvisional(Run run, String point) {
    List<Table> tables =
        Reports.of(List.of(Input.of(run.stored().get(0))), null).blocks(Table.class);
    if (!tables.isEmpty()) {
      run.progress()
          .show(
              new Document(
                  "Provisional results",
                  List.of(Section.of("After the " + point, tables.get(0))),
                  List.of(),
                  () -> new Export("cases", List.of(), Map.of())));
    }
  }
}
