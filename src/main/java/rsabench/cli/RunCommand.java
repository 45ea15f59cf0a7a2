package rsabench.cli;

import static java.util.Objects.requireNonNull;
import static rsabench.catalog.Param.PROVIDER;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rsabench.analysis.cases.Input;
import rsabench.cli.options.Choices;
import rsabench.cli.options.HelpOption;
import rsabench.cli.options.Output;
import rsabench.cli.options.ProviderOptions;
import rsabench.cli.options.RunOptions;
import rsabench.cli.options.SelectOptions;
import rsabench.measure.jmh.Jdk;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Profile;
import rsabench.measure.process.Git;
import rsabench.measure.run.Session;
import rsabench.results.BadInputException;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Shard;
import rsabench.results.store.RunFolder;
import rsabench.study.advice.Adviser;
import rsabench.study.papers.Papers;
import rsabench.study.papers.Reproduction;
import rsabench.study.suites.Reports;
import rsabench.study.suites.Suites;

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
          "--digest",
          "--shard",
          "--label",
          "--only",
          "--profile",
          "--seed",
          "--resources",
          "--out",
          "--dry-run");

  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "SUITE",
      completionCandidates = Choices.OfSuite.class,
      description = "Suites to run (default: rsa).")
  List<String> suites = new ArrayList<>();

  @Mixin SelectOptions select = new SelectOptions();

  @Option(
      names = "--java",
      paramLabel = "PATH",
      split = ",",
      description =
          "JDK folders or java programs. With several, each case is measured on all of them, and"
              + " the report opens with how the others differ from the first.")
  List<Path> javas = new ArrayList<>();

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
      names = "--resume",
      paramLabel = "DIR",
      description = "Finish an interrupted run, and retry its failed cases.")
  @Nullable Path resume;

  @Option(
      names = "--shard",
      paramLabel = "K/N",
      description =
          "Measure only the Kth of N parts, to share the work among CI jobs. A folder that holds"
              + " all N parts is read as one run.")
  @Nullable String shard;

  @Option(
      names = "--label",
      paramLabel = "NAME",
      description = "A name for the run, which report and history show.")
  @Nullable String label;

  @Mixin RunOptions run = new RunOptions(Profile.STANDARD);

  @Mixin Output output = new Output();
  @Mixin HelpOption help = new HelpOption();

  @Override
  public Integer call() {
    return resume == null
        ? select.own.opened(select.providerNames(), own -> start(launcher(own)))
        : resume(new RunFolder(resume));
  }

  private int start(RunLauncher launcher) {
    List<String> asked =
        suites.isEmpty()
            ? List.of(Suites.usual(launcher.key()))
            : suites.stream().distinct().toList();
    Request whole =
        launcher
            .completed(run.request(asked, select.params(), select.only, resources))
            .from(Git.origin(label));
    Plan all = Suites.plan(whole);
    Request request = whole.with(shard == null ? null : Shard.parse(shard)).partOf(all.ids());
    if (run.dryRun) {
      launcher.preview(request, part(all, request));
      return ExitCode.OK;
    }
    return report(launcher.start(request, part(all, request), out));
  }

  private static Plan part(Plan all, Request request) {
    return all.part(request.shard(), Profile.named(request.profile()));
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
      if (stored.isLoad()) {
        throw new BadInputException(
            folder.path() + " is a load run, which cannot be resumed. Run load again.");
      }
      if (record.pairing() != null) {
        throw new BadInputException(
            folder.path()
                + " is one side of a comparison, and cannot be resumed alone. Compare again.");
      }

      return select.own.opened(
          record.request().params().getOrDefault(PROVIDER.label(), List.of()),
          own -> report(launcher(own).resume(session, folder, stored, replan(record))));
    }
  }

  private static Plan replan(RunRecord record) {
    List<String> asked = record.request().suites();
    if (asked.contains(Adviser.NAME)) {
      return Suites.plan(
          record.cases().stream().map(CaseStatus::id).toList(), record.request().key());
    }
    return Papers.among(asked).isEmpty()
        ? part(Suites.plan(record.request()), record.request())
        : Papers.plan(asked);
  }

  private RunLauncher launcher(ProviderOptions.Opened own) {
    return new RunLauncher(output, run.forks, own, Jdk.at(javas));
  }

  private int report(ResultSet results) {
    List<String> papers = Papers.among(results.asked());
    Path folder = Path.of(results.name());
    if (papers.isEmpty()) {
      output.publish(Reports.of(List.of(Input.of(results)), null), folder);
    } else {
      ReproduceCommand.publish(output, new Reproduction(papers, results), folder);
    }
    if (results.asked().contains(Adviser.NAME)) {
      output.tell(
          "For the advice, ask the same question again with: advise --from \"" + folder + "\"");
    }
    return RunLauncher.exitCode(results);
  }
}
