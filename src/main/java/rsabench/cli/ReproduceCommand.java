package rsabench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import rsabench.cli.options.Choices;
import rsabench.cli.options.Destinations;
import rsabench.cli.options.HelpOption;
import rsabench.cli.options.Output;
import rsabench.cli.options.ProviderOptions;
import rsabench.cli.options.RunOptions;
import rsabench.cli.options.StoredOptions;
import rsabench.measure.plan.Profile;
import rsabench.measure.process.Git;
import rsabench.results.BadInputException;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunKind;
import rsabench.results.secrets.Masking;
import rsabench.results.store.ResultFiles;
import rsabench.study.Experiments;
import rsabench.study.papers.Papers;
import rsabench.study.papers.Reproduction;

/** Measures papers' experiments again, or rebuilds their reports from stored results. */
@Command(
    name = "reproduce",
    description = "Regenerate papers' tables and figures on this machine, and check their claims.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  java -jar benchmarks.jar reproduce naderi-2026 --profile quick",
      "  java -jar benchmarks.jar reproduce all --from results/reference/papers"
    })
final class ReproduceCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PAPER",
      completionCandidates = Choices.OfPaper.class,
      description =
          "Papers that `list` shows, or all. With --from, the default is those of that run.")
  List<String> names = new ArrayList<>();

  @Mixin StoredOptions stored = new StoredOptions();

  @Mixin RunOptions run = new RunOptions(Profile.STANDARD);
  @Mixin Output output = new Output();
  @Mixin HelpOption help = new HelpOption();
  @ParentCommand RootCommand root;

  @Override
  public Integer call() {
    List<String> papers = Papers.chosen(names);
    if (stored.from.size() > 1) {
      throw new BadInputException("reproduce takes one --from.");
    }
    if (!stored.from.isEmpty()) {
      rebuild(papers, stored.from.get(0));
      return ExitCode.OK;
    }
    Request request =
        run.request(required(papers), Map.of(), null, false)
            .as(RunKind.PAPERS)
            .from(Git.origin(null));
    Measuring measuring = new Measuring(root.processes, output, run.forks);
    return measuring.execute(
        Experiments.papers(request, measuring.setUp(ProviderOptions.Opened.NONE, List.of())),
        run.dryRun,
        () -> Destinations.freeRunFolder(stored.out, request),
        output::publishPapers);
  }

  private void rebuild(List<String> papers, String input) {
    run.requireUnused();
    ResultSet results = Masking.all(List.of(ResultFiles.read(input))).get(0);
    Reproduction reproduction =
        new Reproduction(
            required(papers.isEmpty() ? Papers.among(results.asked()) : papers), results);
    if (stored.out == null) {
      output.print(reproduction.report());
    } else {
      Destinations.requireHarmless(stored.out, List.of(Path.of(results.name())));
      output.showPapers(reproduction, stored.out);
    }
  }

  private static List<String> required(List<String> papers) {
    if (papers.isEmpty()) {
      throw new BadInputException(
          "Name a paper: " + String.join(", ", Papers.citations().keySet()) + ", or all.");
    }
    return papers;
  }
}
