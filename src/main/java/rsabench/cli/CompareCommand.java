package rsabench.cli;

import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import rsabench.analysis.gate.BuildPolicy;
import rsabench.analysis.gate.ComparisonReport;
import rsabench.analysis.gate.ComparisonResult;
import rsabench.analysis.judge.VerdictRule;
import rsabench.cli.options.Choices;
import rsabench.cli.options.Destinations;
import rsabench.cli.options.HelpOption;
import rsabench.cli.options.Jars;
import rsabench.cli.options.LiveOptions;
import rsabench.cli.options.MetricOptions;
import rsabench.cli.options.Output;
import rsabench.cli.options.ProviderOptions;
import rsabench.cli.options.SelectOptions;
import rsabench.cli.options.ThresholdConverter;
import rsabench.crypto.scheme.Digest;
import rsabench.measure.pairs.LiveComparison;
import rsabench.measure.plan.Selection;
import rsabench.measure.process.Git;
import rsabench.measure.run.Run;
import rsabench.output.document.Check;
import rsabench.output.document.Document;
import rsabench.output.render.JunitFormat;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.Thresholds;
import rsabench.results.read.HeadedSides;
import rsabench.results.run.KeyFacts;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunKind;
import rsabench.results.run.Shard;
import rsabench.results.run.ShortNames;
import rsabench.results.secrets.Masking;
import rsabench.results.store.ResultFiles;
import rsabench.results.store.RunFolder;
import rsabench.results.store.ShardFolder;
import rsabench.results.store.Zips;
import rsabench.study.suites.Suites;

/** The regression gate. */
@Command(
    name = "compare",
    description = {
      "Judge a candidate against a baseline, and exit 1 if it is slower.",
      "Given two JMH jars, or no input and options that say what differs, it measures both sides"
          + " now. That is a live comparison: it adds pairs of forks (a fresh JVM for each side)"
          + " until each case is decided. Given two result files or run folders, it compares them"
          + " as they are."
    },
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  java -jar benchmarks.jar compare old.jar new.jar --only Parser --budget 10m",
      "  java -jar benchmarks.jar compare --only Pss --candidate-java /opt/jdk-25",
      "  java -jar benchmarks.jar compare before.json after.json --format md"
    })
final class CompareCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "BASELINE CANDIDATE",
      arity = "0..*",
      hideParamSyntax = true,
      description =
          "Two JMH jars, or two results, or one text with a table for each side, or one folder of a"
              + " live comparison.")
  List<Path> inputs = new ArrayList<>();

  @Option(
      names = "--suite",
      completionCandidates = Choices.OfSuite.class,
      paramLabel = "NAME",
      description = "One of our suites (default: rsa, or every case of the two inputs).")
  @Nullable String suite;

  @Mixin(name = "select")
  SelectOptions select = new SelectOptions();

  @Option(
      names = "--threshold",
      paramLabel = "[REGEX=]PERCENT",
      converter = ThresholdConverter.class,
      description =
          "The smallest slowdown that fails (default: 5%%), for all benchmarks or for those that"
              + " match. The last match wins.")
  List<Thresholds.Rule> thresholds = new ArrayList<>();

  @Mixin MetricOptions metric = new MetricOptions();

  @Option(names = "--strict", description = "Exit 3 if a case is undecided.")
  boolean strict;

  @Option(
      names = "--allow-missing",
      description = "Pass even if the candidate lacks a case of the baseline.")
  boolean allowMissing;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Write every format here, and a live comparison's two runs (default for those:"
              + " results/<UTC time>).")
  @Nullable Path out;

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write JUnit XML, a test for each case.")
  @Nullable Path junit;

  @Mixin(name = "live")
  LiveOptions live = new LiveOptions();

  @Mixin Output output = new Output();
  @Mixin HelpOption help = new HelpOption();
  @ParentCommand RootCommand root;

  @Override
  public Integer call() {
    boolean measuring = isLive();
    Path folder = measuring ? Destinations.runFolder(out) : out;
    if (measuring && folder != null && live.dryRun) {
      output.print(withProviders(own -> live(own).plan()));
      return ExitCode.OK;
    }
    if (folder != null) {
      Destinations.requireHarmless(
          folder, inputs.stream().filter(input -> !new RunFolder(input).holdsRun()).toList());
      if (measuring) {
        Destinations.requireFreeForSides(folder);
      }
    }
    if (junit != null) {
      Destinations.claim(junit, inputs, "--junit");
      // A CI server then shows a failure, however this process ends.
      writeJunit(List.of(BuildPolicy.UNFINISHED));
    }
    ComparisonResult comparison =
        measuring && folder != null ? withProviders(own -> measure(folder, own)) : read();
    BuildPolicy policy = new BuildPolicy(strict, allowMissing);
    Document document = ComparisonReport.of(comparison, policy);
    writeJunit(policy.checks(comparison));
    if (folder != null) {
      output.save(document, folder);
    }
    output.print(document);
    return switch (policy.outcome(comparison)) {
      case PASSED -> ExitCode.OK;
      case UNDECIDED -> policy.isStrictOn(comparison) ? ExitCode.UNDECIDED : ExitCode.OK;
      case FAILED -> ExitCode.FAILED;
    };
  }

  private void writeJunit(List<Check> checks) {
    if (junit != null) {
      Destinations.write(junit, JunitFormat.of(Destinations.JUNIT_SUITE, checks));
    }
  }

  private <T> T withProviders(Function<ProviderOptions.Opened, T> work) {
    return select.own.opened(select.providerNames(), live.providerJars(Side.CANDIDATE), work);
  }

  private boolean isLive() {
    if (inputs.size() > 2) {
      throw refusal("cli/too-many-inputs", inputs.size());
    }
    if (inputs.size() == 1 && !Jars.isJar(inputs.get(0))) {
      return false;
    }
    if (inputs.size() == 1
        || (inputs.isEmpty() && matchedOptions().stream().noneMatch(this::saysWhatToMeasure))) {
      throw refusal("cli/no-sides");
    }
    long jars = inputs.stream().filter(Jars::isJar).count();
    if (jars == 1) {
      throw new BadInputException(
          "One input is a jar and the other is not. Give two jars to measure, or two results.");
    }
    return jars == inputs.size();
  }

  private boolean saysWhatToMeasure(OptionSpec option) {
    return option.longestName().matches("--(baseline-.*|candidate-.*|suite|dry-run)")
        || isIn("select", option);
  }

  private boolean isIn(String mixin, OptionSpec option) {
    return Objects.requireNonNull(spec.mixins().get(mixin)).findOption(option.longestName())
        != null;
  }

  private ComparisonResult measure(Path folder, ProviderOptions.Opened own) {
    // The lock comes first, since listing a jar's benchmarks would disturb another run.
    try (Run run = new Run(folder, output.progress())) {
      return run.start(live(own)).report();
    }
  }

  private LiveComparison live(ProviderOptions.Opened own) {
    KeyFacts key = own.credentials().key();
    // Only our own benchmarks know a token, a key or a digest.
    boolean ours = inputs.isEmpty() || select.own.isUsed() || select.digest != null;
    List<String> suites =
        suite != null ? List.of(suite) : ours ? List.of(Suites.usual(key)) : List.of();
    Request request =
        new Request(suites, select.params(), select.names.regex(), "paired", live.forks.seed, false)
            .with(key, List.of())
            .with(live.shard == null ? null : Shard.parse(live.shard))
            .as(RunKind.COMPARISON)
            .from(Git.origin(null));
    if (select.digest != null) {
      inputs.forEach(jar -> Jars.requireClass(jar, Digest.class, "--digest"));
    }
    Sides<Optional<Path>> jars =
        Sides.of(side -> inputs.stream().skip(side == Side.BASELINE ? 0 : 1).findFirst());
    return new LiveComparison(
        root.processes,
        Sides.of(
            side ->
                live.side(side, jars.get(side), select.own.onSide(own, live.providerJars(side)))),
        request,
        // Another JDK may have algorithms that this one lacks.
        suites.isEmpty() ? null : Suites.plan(request.with(key, live.otherJavas())),
        live.settings(Thresholds.of(thresholds, VerdictRule.USUAL_THRESHOLD), metric.choice()));
  }

  private ComparisonResult read() {
    select.own.requireUnused();
    for (OptionSpec option : matchedOptions()) {
      if (isIn("live", option)) {
        throw refusal("cli/only-live", option.longestName());
      }
    }
    Sides<ResultSet> sets = inputs.size() == 1 ? readBoth(inputs.get(0)) : readSides();
    if (sets.stream().anyMatch(ResultSet::isLoad)) {
      throw refusal("cli/load-not-compared");
    }
    List<CaseId> ids =
        sets.stream().flatMap(set -> set.measurements().stream()).map(Measurement::id).toList();
    Selection selection = new Selection(select.params(), select.names.pattern()).among(ids);
    selection.requireKnown(ids);
    Predicate<CaseId> inSuite = suite == null ? id -> true : Suites.named(suite)::covers;
    Predicate<CaseId> chosen = inSuite.and(selection::includes);
    List<CaseId> all = sets.stream().flatMap(set -> set.ids().stream()).toList();
    if (!all.isEmpty() && all.stream().noneMatch(chosen)) {
      throw refusal("cli/none-chosen");
    }
    Masking masking = Masking.of(sets.stream().toList());
    return ComparisonResult.of(
        sets.map(set -> masking.apply(set.only(chosen))),
        thresholds.isEmpty() ? null : Thresholds.of(thresholds, VerdictRule.USUAL_THRESHOLD),
        metric.choice());
  }

  private Sides<ResultSet> readBoth(Path input) {
    if (Files.isDirectory(input) || Zips.isZip(input)) {
      return Zips.inside(input, folder -> new ShardFolder(folder).readComparison());
    }
    Sides<ResultSet> sides = HeadedSides.of(ResultFiles.read(input));
    output.tell(say("cli/sides-found", sides.baseline().name(), sides.candidate().name()));
    return sides;
  }

  private Sides<ResultSet> readSides() {
    List<ResultSet> sets = ShortNames.completed(inputs.stream().map(ResultFiles::read).toList());
    return new Sides<>(sets.get(0), sets.get(1));
  }

  private List<OptionSpec> matchedOptions() {
    return spec.commandLine().getParseResult().matchedOptions();
  }
}
