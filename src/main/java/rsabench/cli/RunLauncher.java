package rsabench.cli;

import static java.util.Objects.requireNonNull;
import static rsabench.catalog.Param.JAVA;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.Input;
import rsabench.bench.LoadCalls;
import rsabench.cli.options.Destinations;
import rsabench.cli.options.ForkOptions;
import rsabench.cli.options.Output;
import rsabench.cli.options.ProviderOptions;
import rsabench.cli.terminal.ProgressDisplay;
import rsabench.cli.terminal.Terminal;
import rsabench.measure.jmh.Jdk;
import rsabench.measure.jmh.JmhHost;
import rsabench.measure.load.LoadRun;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Profile;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.Checkpoint;
import rsabench.measure.run.CodeHash;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.Machine;
import rsabench.measure.run.Progress;
import rsabench.measure.run.Session;
import rsabench.measure.run.SuiteRun;
import rsabench.measure.run.YardstickTimer;
import rsabench.output.document.Document;
import rsabench.output.document.Export;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Warning;
import rsabench.results.BadInputException;
import rsabench.results.Measurement;
import rsabench.results.run.Build;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Environment;
import rsabench.results.run.Fact;
import rsabench.results.run.KeyFacts;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Yardstick;
import rsabench.results.secrets.Masking;
import rsabench.results.store.RunFolder;
import rsabench.study.peers.PeerLauncher;
import rsabench.study.suites.PlanReport;
import rsabench.study.suites.Providers;
import rsabench.study.suites.Reports;

/**
 * Takes a plan through a run, new or resumed, and reads back what it wrote.
 *
 * @param jdks none where forks run on this one
 */
record RunLauncher(Output output, ForkOptions forks, ProviderOptions.Opened own, List<Jdk> jdks) {
  @Nullable KeyFacts key() {
    return own.credentials().key();
  }

  /** With the key and the JDKs. */
  Request completed(Request request) {
    return request.with(key(), jdks.stream().map(Jdk::label).toList());
  }

  ResultSet start(Request request, Plan plan, @Nullable Path out) {
    Plan fitted = fitted(plan, request);
    Machine machine = new Machine();
    try (Session session = Session.open()) {
      RunFolder folder = RunFolder.create(Destinations.freeRunFolder(out, request));
      RunRecord record =
          RunRecord.start(request, environment(machine, fitted), fitted.statuses())
              .with(build(), yardstick());
      announce(fitted, folder, fitted.expectedTime(Profile.named(request.profile())));
      return measure(session, fitted, machine, folder, record, List.of());
    }
  }

  ResultSet load(Request request, LoadRun run, @Nullable Path out) {
    Machine machine = new Machine();
    try (Session session = Session.open()) {
      RunFolder folder = RunFolder.create(Destinations.freeRunFolder(out, request));
      RunRecord record =
          RunRecord.start(request, environment(machine, run.plan()), run.plan().statuses())
              .with(build(), null);
      announce(run.plan(), folder, run.expectedTime());
      JvmSpec.withheldFlags().ifPresent(output::tell);
      // Its forks have a larger heap than a benchmark's.
      run.measure(
          session,
          jvm(),
          LoadCalls.class,
          forks.timeout,
          Math.max(1, machine.capacity(jvm().jvmArgs()).alive() / 2),
          folder,
          record);
      return measured(folder, run.plan());
    }
  }

  ProgressDisplay progress() {
    return new ProgressDisplay(output.spec.commandLine().getErr(), Terminal.isAttached());
  }

  private void announce(Plan plan, RunFolder folder, Duration time) {
    output.tell(
        "Measuring "
            + Numbers.counted(plan.cases().size(), "case")
            + " into "
            + folder.path()
            + ", in about "
            + Numbers.duration(time)
            + ".");
  }

  void preview(Request request, Plan plan) {
    output.print(
        PlanReport.of(
            fitted(plan, request),
            Profile.named(request.profile()),
            new Machine().capacity(jvm().jvmArgs()).alive()));
  }

  /** The session must have been opened before the folder was read. */
  ResultSet resume(Session session, RunFolder folder, ResultSet stored, Plan plan) {
    RunRecord record = requireNonNull(stored.run());
    Destinations.requireFreeForReport(folder.path(), record.request());
    Machine machine = new Machine();
    if (!completed(record.request()).equals(record.request())) {
      throw new BadInputException(
          folder.path()
              + " was measured with another --key or --java. Give those that it began with, since a"
              + " run records no paths.");
    }
    requireSameSetUp(
        folder, Masking.apply(record.environment()), Masking.apply(environment(machine, plan)));
    Plan fitted = fitted(plan, record.request());
    if (record.build() == null) {
      output.tell("Warning: " + Warning.Kind.UNKNOWN_BUILD.with().text());
      // Its forks so far have random keys, in the number that goes with those.
      fitted = fitted.map(PlannedCase::withRandomKeys);
    } else {
      requireSameBuild(folder, record.build(), build());
    }
    RunRecord resumed =
        record.with(
            record.build(), Objects.requireNonNullElseGet(record.yardstick(), this::yardstick));
    return measure(session, fitted, machine, folder, resumed, stored.measurements());
  }

  static int exitCode(ResultSet results) {
    return requireNonNull(results.run()).cases(CaseStatus.State.FAILED).isEmpty()
        ? ExitCode.OK
        : ExitCode.FAILED;
  }

  private JvmSpec jvm() {
    return own.on(JvmSpec.current());
  }

  private Plan fitted(Plan plan, Request request) {
    return plan.fitted(request.resources(), jvm().isStock() && jdks.isEmpty());
  }

  private Build build() {
    return new Build(
        RootCommand.Version.number(),
        CodeHash.ofProduct(JvmSpec.current().classPath()),
        CodeHash.ofJars(own.jars().jars()));
  }

  private Yardstick yardstick() {
    return YardstickTimer.start(JvmSpec.currentJdk(), jvm().jvmArgs());
  }

  private static void requireSameBuild(RunFolder folder, Build then, Build now) {
    String cause;
    if (!then.benchmarks().equals(now.benchmarks())) {
      cause =
          "RSA Bench "
              + then.version()
              + ", whose benchmarks or providers differ from those in this jar of "
              + now.version();
    } else if (!then.providerJars().equals(now.providerJars())) {
      cause = "other files as --provider-jar";
    } else {
      return;
    }
    throw new BadInputException(
        folder.path()
            + " was measured with "
            + cause
            + ". Forks of different code are never pooled: use the same jars, or start a new run.");
  }

  /** The first table that a report would have. */
  private void showProvisional(ResultSet soFar, Progress progress) {
    Reports.of(List.of(Input.of(soFar)), null).sections().stream()
        .flatMap(section -> section.tables().stream())
        .findFirst()
        .ifPresent(
            table -> {
              progress.end();
              output.tell(
                  new Document(
                      "Provisional results",
                      List.of(Section.of("After the first pass", table)),
                      List.of(),
                      () -> new Export("cases", List.of(), Map.of())));
            });
  }

  private Environment environment(Machine machine, Plan plan) {
    // On another JDK only the forks know their providers' versions.
    return jdks.isEmpty()
        ? machine.environment(JvmSpec.currentJdk(), jvm().jvmArgs(), Providers.versions(plan))
        : machine.environment(
            jdks.stream().map(Jdk::description).collect(Collectors.joining(" and ")),
            jvm().jvmArgs(),
            Map.of());
  }

  /** Starts each fork on the JDK of its case. */
  private ForkLauncher launcher(Session session, Plan pending, Profile profile) {
    if (jdks.size() < 2) {
      JmhHost host =
          JmhHost.open(session, jdks.isEmpty() ? jvm() : jvm().withJava(jdks.get(0).java()));
      host.archiveClasses(pending, profile);
      return host;
    }
    Map<String, JmhHost> hosts =
        jdks.stream()
            .collect(
                Collectors.toMap(
                    Jdk::label, jdk -> JmhHost.open(session, jvm().withJava(jdk.java()))));
    return job -> requireNonNull(hosts.get(JAVA.of(job.planned().id()))).start(job);
  }

  private static void requireSameSetUp(RunFolder folder, Environment then, Environment now) {
    for (Map.Entry<Fact, String> fact : then.facts().entrySet()) {
      String here = now.facts().get(fact.getKey());
      if (!fact.getValue().equals(here)) {
        throw new BadInputException(
            folder.path()
                + " was measured with "
                + fact.getKey().label()
                + " '"
                + fact.getValue()
                + "', and this is '"
                + here
                + "'. Forks from different set-ups are never pooled: start a new run.");
      }
    }
  }

  private ResultSet measure(
      Session session,
      Plan plan,
      Machine machine,
      RunFolder folder,
      RunRecord record,
      List<Measurement> stored) {
    ProgressDisplay progress = progress();
    JvmSpec.withheldFlags().ifPresent(output::tell);
    session.onInterrupt(
        () ->
            progress.notice(
                "Stopped. The finished groups are saved; go on with: run --resume \""
                    + folder.path()
                    + "\""));
    Profile profile = Profile.named(record.request().profile());
    Checkpoint checkpoint = new Checkpoint(folder, record, stored);
    session.commit(List.of(), checkpoint::save);
    ForkLauncher launcher = launcher(session, plan.only(checkpoint::isPending), profile);
    new SuiteRun(plan, profile, machine.capacity(jvm().jvmArgs()), forks.timeout, progress)
        .complete(
            session,
            new PeerLauncher(launcher),
            YardstickTimer.warmed(),
            checkpoint,
            () -> showProvisional(folder.read(), progress));
    session.onInterrupt(() -> {});
    output.tell(progress.timeSpent());
    return measured(folder, plan);
  }

  /** Reads the run back, unless its forks skipped every case. */
  private static ResultSet measured(RunFolder folder, Plan plan) {
    ResultSet results = folder.read();
    RunRecord record = requireNonNull(results.run());
    if (!plan.cases().isEmpty()
        && results.measurements().isEmpty()
        && record.cases(CaseStatus.State.FAILED).isEmpty()) {
      throw new BadInputException(
          "None of the chosen cases can be measured. "
              + record.cases().stream()
                  .map(CaseStatus::reason)
                  .distinct()
                  .collect(Collectors.joining(" ")));
    }
    return results;
  }
}
