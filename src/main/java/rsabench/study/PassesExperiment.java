package rsabench.study;

import static rsabench.text.Sentences.say;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.Input;
import rsabench.catalog.Benchmark;
import rsabench.measure.plan.Pace;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Profile;
import rsabench.measure.plan.Screening;
import rsabench.measure.run.Checkpoint;
import rsabench.measure.run.Experiment;
import rsabench.measure.run.ForkCapacity;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.Passes;
import rsabench.measure.run.Run;
import rsabench.output.document.Document;
import rsabench.output.document.Export;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.CaseId;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.study.suites.PlanReport;
import rsabench.study.suites.Reports;

/** Suites, papers or advice: forks that take turns, in passes over a plan. */
final class PassesExperiment<R> implements Experiment<R> {
  private final Request request;
  private final Plan cases;
  private final SetUp setUp;
  private final Function<ResultSet, R> reporter;
  private final Screening screening;
  private @Nullable Pace pace;

  PassesExperiment(
      Request request,
      Plan cases,
      SetUp setUp,
      Screening screening,
      Function<ResultSet, R> reporter) {
    this.screening = screening;
    this.request = request;
    this.cases =
        cases
            .fitted(request.resources(), setUp.jvm().isStock() && setUp.jdks().isEmpty())
            .map(PlannedCase::sharingJvm);
    this.setUp = setUp;
    this.reporter = reporter;
  }

  @Override
  public Document plan() {
    return PlanReport.of(calibrated(), profile(), capacity().alive(), expectedTime());
  }

  @Override
  public List<RunRecord> records() {
    return List.of(setUp.record(request, cases));
  }

  @Override
  public String announcement(Path folder) {
    return announcement(likely(), folder, expectedTime());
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
    Checkpoint checkpoint = run.checkpoints().get(0);
    boolean screens = !screening.equals(Screening.NONE);
    if (screens) {
      passes(run, launcher, calibrated().only(screening.first())).first(expectedTime());
      Predicate<CaseId> wanted = screening.shortlist().apply(run.stored().get(0));
      run.commit(
          List.of(),
          () ->
              cases.ids().stream()
                  .filter(wanted.negate())
                  .forEach(id -> checkpoint.stop(id, say("run/not-shortlisted"))));
    }
    passes(run, launcher, signingFirst())
        .complete(screens ? point -> {} : point -> showProvisional(run, point));
    run.progress().timeSpent();
  }

  private Passes passes(Run run, ForkLauncher launcher, Plan plan) {
    launcher.prepare(plan.only(run.checkpoints().get(0)::isPending), profile());
    return new Passes(
        run,
        plan,
        profile(),
        capacity(),
        setUp.timeout(),
        launcher,
        setUp.processes().yardsticks());
  }

  private Duration expectedTime() {
    return likely().expectedTime(profile(), capacity().alive());
  }

  private Plan likely() {
    return screening.likely(calibrated(), profile());
  }

  @Override
  public R report(List<ResultSet> stored) {
    return reporter.apply(stored.get(0));
  }

  /** Timed when first needed, so that a run that is refused disturbs no other. */
  private Plan calibrated() {
    if (pace == null) {
      pace = setUp.processes().pace(setUp.jvm(), capacity().startingAtOnce(cases));
    }
    return cases.at(pace);
  }

  private ForkCapacity capacity() {
    return setUp.processes().capacity(setUp.jvm());
  }

  private Profile profile() {
    return Profile.named(request.profile());
  }

  /** Signing is what most people came for, so it makes the first answer. */
  private Plan signingFirst() {
    return Plan.joined(List.of(calibrated().only(Benchmark.PSS_SIGN::matches), calibrated()));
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
