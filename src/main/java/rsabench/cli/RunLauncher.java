package rsabench.cli;

import rsabench.bench.LoadCalls;

import static java.util.Objects.requireNonNull;
import static rsabench.catalog.Param.JAVA;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rsabench.cases.Input;
import rsabench.document.Document;
import rsabench.document.Export;
import rsabench.document.Numbers;
import rsabench.document.Section;
import rsabench.document.Warning;
import rsabench.load.LoadRun;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Profile;
import rsabench.results.BadInputException;
import rsabench.results.Build;
import rsabench.results.CaseStatus;
import rsabench.results.Environment;
import rsabench.results.Fact;
import rsabench.results.KeyFacts;
import rsabench.results.Masking;
import rsabench.results.Measurement;
import rsabench.results.Request;
import rsabench.results.ResultSet;
import rsabench.results.RunFolder;
import rsabench.results.RunRecord;
import rsabench.results.Yardstick;
import rsabench.run.Checkpoint;
import rsabench.run.CodeHash;
import rsabench.run.ForkLauncher;
import rsabench.run.Machine;
import rsabench.run.Progress;
import rsabench.run.Session;
import rsabench.run.SuiteRun;
import rsabench.run.YardstickTimer;
import rsabench.run.jmh.Jdk;
import rsabench.run.jmh.JmhHost;
import rsabench.run.peer.PeerLauncher;
import rsabench.run.process.JvmSpec;
import rsabench.suites.PlanReport;
import rsabench.suites.Providers;
import rsabench.suites.Reports;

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
          jvm(), LoadCalls.class, forks.timeout, Math.max(1, machine.capacity(jvm().jvmArgs()).alive() / 2),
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
