package rsabench.cli;

import static rsabench.catalog.Param.PROVIDER;
import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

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
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import rsabench.analysis.cases.Lists;
import rsabench.catalog.Param;
import rsabench.cli.options.Choices;
import rsabench.cli.options.Destinations;
import rsabench.cli.options.HelpOption;
import rsabench.cli.options.Output;
import rsabench.cli.options.RunOptions;
import rsabench.cli.options.SelectOptions;
import rsabench.measure.plan.Profile;
import rsabench.measure.process.Git;
import rsabench.measure.run.Experiment;
import rsabench.measure.run.Run;
import rsabench.output.document.Document;
import rsabench.results.run.Request;
import rsabench.results.run.RunKind;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Shard;
import rsabench.study.Experiments;
import rsabench.study.SetUp;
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
          "--algorithm",
          "--exclude",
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

  @Option(
      names = "--algorithm",
      paramLabel = "NAME",
      split = ",",
      description =
          "JOSE names such as RS256, PS256, ES256 and EdDSA, or ours such as ECDSA-P256. Without a"
              + " suite, it runs signatures or key-exchange.")
  List<String> algorithms = new ArrayList<>();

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
  @ParentCommand RootCommand root;

  @Override
  public Integer call() {
    Measuring measuring = new Measuring(root.processes, output, run.forks);
    return resume == null
        ? select.own.opened(
            select.providerNames(), own -> start(measuring, measuring.setUp(own, javas)))
        : resume(measuring, resume);
  }

  private int start(Measuring measuring, SetUp setUp) {
    Map<String, List<String>> params = select.params();
    if (!algorithms.isEmpty()) {
      params.merge(Param.ALGORITHM.label(), algorithms, (given, more) -> Lists.concat(given, more));
    }
    String usual = algorithms.isEmpty() ? Suites.usual(setUp.key()) : Suites.of(algorithms.get(0));
    List<String> asked = suites.isEmpty() ? List.of(usual) : suites.stream().distinct().toList();
    Request request =
        setUp
            .completed(run.request(asked, params, select.names.regex(), resources))
            .from(Git.origin(label))
            .with(shard == null ? null : Shard.parse(shard));
    return measuring.execute(
        Experiments.suites(request, setUp),
        run.dryRun,
        () -> Destinations.freeRunFolder(out, request),
        output::publish);
  }

  private int resume(Measuring measuring, Path folder) {
    if (!suites.isEmpty()
        || FIXED_BY_RUN.stream().anyMatch(spec.commandLine().getParseResult()::hasMatchedOption)) {
      throw refusal("cli/resume-takes-no-plan", String.join(", ", FIXED_BY_RUN));
    }
    try (Run unfinished = new Run(folder, output.progress())) {
      RunRecord record = unfinished.resumable();
      Destinations.requireFreeForReport(folder, record.request());
      return select.own.opened(
          record.request().params().getOrDefault(PROVIDER.label(), List.of()),
          own -> finish(unfinished, record, measuring.setUp(own, javas)));
    }
  }

  private int finish(Run unfinished, RunRecord record, SetUp setUp) {
    Request request = record.request();
    if (record.kind() == RunKind.PAPERS) {
      return Measuring.published(
          unfinished.resume(Experiments.papers(request, setUp)), output::publishPapers);
    }
    boolean advice = record.kind() == RunKind.ADVICE;
    Experiment<Document> rest =
        advice ? Experiments.restOfAdvice(record, setUp) : Experiments.suites(request, setUp);
    int code = Measuring.published(unfinished.resume(rest), output::publish);
    if (advice) {
      output.tell(say("cli/ask-again-for-advice", resume));
    }
    return code;
  }
}
