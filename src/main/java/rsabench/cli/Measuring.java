package rsabench.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rsabench.document.Numbers;
import rsabench.plan.Plan;
import rsabench.plan.Profile;
import rsabench.results.BadInputException;
import rsabench.results.CaseStatus;
import rsabench.results.Environment;
import rsabench.results.Measurement;
import rsabench.results.Request;
import rsabench.results.ResultSet;
import rsabench.results.RunFolder;
import rsabench.results.RunRecord;
import rsabench.run.Machine;
import rsabench.run.Session;
import rsabench.run.Subject;
import rsabench.run.SuiteRun;
import rsabench.suites.PlanReport;
import rsabench.suites.Providers;

/** Takes a plan through a run, new or resumed, and reads back what it wrote. */
record Measuring(Output output, ForkOptions forks, List<Path> providerJars) {
  ResultSet start(Request request, Plan plan, @Nullable Path out) {
    Plan fitted = SuiteRun.fitted(plan, request, subject());
    Machine machine = new Machine();
    try (Session session = Session.open()) {
      RunFolder folder = RunFolder.create(Destinations.runFolder(out));
      RunRecord opening =
          SuiteRun.opening(fitted, request, machine.environment(Providers.versions(fitted)));
      output.tell(
          "Measuring "
              + Numbers.counted(fitted.cases().size(), "case")
              + " into "
              + folder.path()
              + ", in about "
              + Numbers.duration(fitted.expectedTime(Profile.named(request.profile())))
              + ".");
      return measure(session, fitted, machine, folder, opening, List.of());
    }
  }

  void preview(Request request, Plan plan) {
    output.print(
        PlanReport.of(
            SuiteRun.fitted(plan, request, subject()),
            Profile.named(request.profile()),
            new Machine().room().alive()));
  }

  /** The session must have been opened before the folder was read. */
  ResultSet resume(Session session, RunFolder folder, ResultSet stored, Plan plan) {
    RunRecord record = requireNonNull(stored.run());
    Machine machine = new Machine();
    requireSameSetUp(folder, record.environment(), machine.environment(Providers.versions(plan)));
    return measure(
        session,
        SuiteRun.fitted(plan, record.request(), subject()),
        machine,
        folder,
        record,
        stored.measurements());
  }

  static int exitCode(ResultSet results) {
    return requireNonNull(results.run()).cases(CaseStatus.State.FAILED).isEmpty()
        ? ExitCode.OK
        : ExitCode.FAILED;
  }

  private Subject subject() {
    return Subject.current().behind(providerJars);
  }

  private static void requireSameSetUp(RunFolder folder, Environment then, Environment now) {
    Map<String, String> here = now.facts();
    then.facts()
        .forEach(
            (name, there) -> {
              if (!there.equals(here.get(name))) {
                throw new BadInputException(
                    folder.path()
                        + " was measured with "
                        + name
                        + " '"
                        + there
                        + "', and this is '"
                        + here.get(name)
                        + "'. Forks from different set-ups are never pooled: start a new run.");
              }
            });
  }

  private ResultSet measure(
      Session session,
      Plan plan,
      Machine machine,
      RunFolder folder,
      RunRecord record,
      List<Measurement> stored) {
    ProgressDisplay progress =
        new ProgressDisplay(output.spec.commandLine().getErr(), Terminal.isAttached());
    session.onInterrupt(
        () ->
            progress.notice(
                "Stopped. The finished groups are saved; go on with: run --resume \""
                    + folder.path()
                    + "\""));
    new SuiteRun(
            plan,
            Profile.named(record.request().profile()),
            machine.room(),
            forks.timeout,
            progress)
        .complete(session, subject(), folder, record, stored);
    session.onInterrupt(() -> {});
    output.tell(progress.timeSpent());
    return folder.read();
  }
}
