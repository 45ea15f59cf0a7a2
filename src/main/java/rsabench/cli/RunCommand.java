package rsabench.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rsabench.analysis.Source;
import rsabench.document.Document;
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
import rsabench.run.Progress;
import rsabench.run.Session;
import rsabench.run.Subject;
import rsabench.run.SuiteRun;
import rsabench.suites.PlanReport;
import rsabench.suites.Providers;
import rsabench.suites.Reports;
import rsabench.suites.Suites;

/** Measures suites, and reports on the files that it wrote. */
@Command(
    name = "run",
    description = "Measure suites on this machine, then report.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExample:%n",
    footer = "  java -jar benchmarks.jar run --bits 2048,3072 --only Pss --profile quick")
final class RunCommand implements Callable<Integer> {

  private static final List<String> FIXED_BY_RUN =
      List.of(
          "--bits",
          "--provider",
          "--param",
          "--only",
          "--profile",
          "--seed",
          "--resources",
          "--out",
          "--dry-run");

  @Spec CommandSpec spec;

  @Parameters(paramLabel = "SUITE", description = "Suites to run (default: rsa).")
  List<String> suites = new ArrayList<>();

  @Mixin SelectOptions select = new SelectOptions();

  @Option(
      names = "--profile",
      paramLabel = "NAME",
      description = "quick, standard (default) or thorough.")
  String profile = Profile.STANDARD.label();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run's folder (default: results/<UTC time>).")
  @Nullable Path out;

  @Option(
      names = "--resources",
      description = "Also measure allocation, CPU time, peak memory and, where possible, energy.")
  boolean resources;

  @Option(
      names = "--dry-run",
      description = "Print the plan and its duration, and measure nothing.")
  boolean dryRun;

  @Option(
      names = "--resume",
      paramLabel = "DIR",
      description = "Finish an interrupted run, and retry its failed cases.")
  @Nullable Path resume;

  @Mixin ForkOptions forks = new ForkOptions();

  @Mixin Output output = new Output();
  @Mixin HelpOption help = new HelpOption();

  @Override
  public Integer call() {
    return resume == null
        ? select.providerJars.inReach(select.providerNames(), this::start)
        : resume(new RunFolder(resume));
  }

  private int start() {
    Request request =
        new Request(
            suites.isEmpty()
                ? List.of(Suites.ALL.get(0).name())
                : suites.stream().distinct().toList(),
            select.params(),
            select.only,
            Profile.named(profile).label(),
            forks.seed,
            resources);
    Plan plan = SuiteRun.fitted(Suites.plan(request), request);
    Machine machine = new Machine();
    if (dryRun) {
      output.print(PlanReport.of(plan, Profile.named(profile), machine.groupSize()));
      return ExitCode.OK;
    }
    try (Session session = Session.open()) {
      RunFolder folder = RunFolder.create(Destinations.runFolder(out));
      RunRecord opening =
          SuiteRun.opening(plan, request, machine.environment(Providers.versions(plan)));
      output.tell(
          "Measuring "
              + Numbers.counted(plan.cases().size(), "case")
              + " into "
              + folder.path()
              + ", in about "
              + Numbers.duration(plan.expectedTime(Profile.named(profile)))
              + ".");
      return measure(session, plan, machine, folder, opening, List.of());
    }
  }

  private int resume(RunFolder folder) {
    if (!suites.isEmpty()
        || FIXED_BY_RUN.stream().anyMatch(spec.commandLine().getParseResult()::hasMatchedOption)) {
      throw new BadInputException(
          "--resume finishes a run as it was planned, so it takes no suite and none of "
              + String.join(", ", FIXED_BY_RUN)
              + ".");
    }
    try (Session session = Session.open()) {
      ResultSet stored = folder.read();
      RunRecord record = requireNonNull(stored.run());
      if (record.pairing() != null) {
        throw new BadInputException(
            folder.path()
                + " is one side of a comparison, and cannot be resumed alone. Compare again.");
      }
      return select.providerJars.inReach(
          record.request().params().getOrDefault("provider", List.of()),
          () -> {
            Plan plan = SuiteRun.fitted(Suites.plan(record.request()), record.request());
            Machine machine = new Machine();
            requireSameSetUp(
                folder, record.environment(), machine.environment(Providers.versions(plan)));
            return measure(session, plan, machine, folder, record, stored.measurements());
          });
    }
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

  private int measure(
      Session session,
      Plan plan,
      Machine machine,
      RunFolder folder,
      RunRecord record,
      List<Measurement> stored) {
    Progress progress = new ProgressDisplay(spec.commandLine().getErr(), Terminal.isAttached());
    session.onInterrupt(
        () ->
            progress.notice(
                "Stopped. The finished groups are saved; go on with: run --resume \""
                    + folder.path()
                    + "\""));
    new SuiteRun(
            plan,
            Profile.named(record.request().profile()),
            machine.groupSize(),
            forks.timeout,
            progress)
        .complete(
            session, Subject.current().behind(select.providerJars.jars), folder, record, stored);
    ResultSet results = folder.read();
    Document document = Reports.of(Source.labelled(List.of(new Source.Given(null, results))), null);
    try {
      output.print(document);
    } finally {
      output.save(document, folder.path());
    }
    return requireNonNull(results.run()).cases(CaseStatus.State.FAILED).isEmpty()
        ? ExitCode.OK
        : ExitCode.FAILED;
  }
}
