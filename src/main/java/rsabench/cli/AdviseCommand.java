package rsabench.cli;

import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.results.BadInputException.refusal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import rsabench.cli.options.Choices;
import rsabench.cli.options.Destinations;
import rsabench.cli.options.HelpOption;
import rsabench.cli.options.Output;
import rsabench.cli.options.ProviderOptions;
import rsabench.cli.options.QuestionOptions;
import rsabench.cli.options.RunOptions;
import rsabench.cli.options.StoredOptions;
import rsabench.crypto.key.KeyKind;
import rsabench.measure.jmh.Jdk;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Profile;
import rsabench.measure.plan.Selection;
import rsabench.measure.process.Git;
import rsabench.results.run.KeyFacts;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunKind;
import rsabench.results.secrets.Masking;
import rsabench.results.store.ResultFiles;
import rsabench.study.Experiments;
import rsabench.study.SetUp;
import rsabench.study.advice.Adviser;
import rsabench.study.advice.Question;

/** Answers which scheme to use, from stored results or from new ones. */
@Command(
    name = Adviser.NAME,
    description =
        "Choose a scheme, size and provider for a policy and a load, and count the cores.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  java -jar benchmarks.jar advise --policy bsi --signs-per-second 500",
      "  java -jar benchmarks.jar advise --current RS256-2048 --cores 4 --for jwt",
      "  java -jar benchmarks.jar advise --until 2032 --from results/reference/rsa"
    })
final class AdviseCommand implements Callable<Integer> {
  @Mixin QuestionOptions asked = new QuestionOptions();

  @Option(
      names = "--provider",
      completionCandidates = Choices.OfProvider.class,
      paramLabel = "NAME",
      split = ",",
      description =
          "Providers to consider, or all (default: those in --from, or else all that load here).")
  List<String> providers = new ArrayList<>();

  @Option(
      names = "--bits",
      paramLabel = "N",
      split = ",",
      description = "RSA sizes to consider (default: 2048,3072,4096 and those in --from).")
  List<String> bits = new ArrayList<>();

  @Option(
      names = "--java",
      paramLabel = "PATH",
      split = ",",
      description = "JDK folders or java programs to consider, today's first.")
  List<Path> javas = new ArrayList<>();

  @Mixin ProviderOptions own = new ProviderOptions();

  @Mixin StoredOptions stored = new StoredOptions();

  @Mixin RunOptions run = new RunOptions(Profile.QUICK);
  @Mixin Output output = new Output();
  @Mixin HelpOption help = new HelpOption();
  @ParentCommand RootCommand root;

  @Override
  public Integer call() {
    if (stored.from.isEmpty()) {
      return own.opened(own.completed(providers), this::measure);
    }
    run.requireUnused();
    own.requireUnused();
    if (!javas.isEmpty()) {
      throw refusal("advice/java-with-from");
    }
    Question question = question(null);
    List<ResultSet> results = Masking.all(stored.from.stream().map(ResultFiles::read).toList());
    output.show(
        stored.out,
        Adviser.answer(question, results, false),
        Stream.concat(stored.from.stream(), Stream.of(asked.policy)).map(Path::of).toList());
    return ExitCode.OK;
  }

  private Question question(@Nullable KeyFacts key) {
    List<String> sizes =
        bits.isEmpty() && key != null && KeyKind.isRsa(key)
            ? List.of(Integer.toString(key.bits()))
            : bits;
    Map<String, List<String>> chosen =
        new HashMap<>(Map.of(PROVIDER.label(), own.completed(providers), BITS.label(), sizes));
    chosen.values().removeIf(List::isEmpty);
    return asked.question(new Selection(chosen, null, key, false));
  }

  private int measure(ProviderOptions.Opened opened) {
    Measuring measuring = new Measuring(root.processes, output, run.forks);
    SetUp setUp = measuring.setUp(opened, javas);
    Question question = question(setUp.key());
    Plan plan = Adviser.plan(question, setUp.jdks().stream().map(Jdk::label).toList());
    Request request =
        run.request(List.of(Adviser.NAME), question.chosen().params(), null, false)
            .as(RunKind.ADVICE)
            .from(Git.origin(null));
    if (plan.cases().isEmpty() && !run.dryRun) {
      output.show(
          stored.out, Adviser.answer(question, List.of(), true), List.of(Path.of(asked.policy)));
      return ExitCode.OK;
    }
    return measuring.execute(
        Experiments.advice(request, plan, question, setUp),
        run.dryRun,
        () -> Destinations.freeRunFolder(stored.out, request),
        (advice, folder) -> {
          output.publish(advice, folder);
          output.tell("Ask again without measuring: advise --from \"" + folder + "\"");
        });
  }
}
