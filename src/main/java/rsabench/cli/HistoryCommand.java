package rsabench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rsabench.analysis.history.History;
import rsabench.analysis.history.HistoryOptions;
import rsabench.analysis.history.HistoryReport;
import rsabench.cli.options.Destinations;
import rsabench.cli.options.HelpOption;
import rsabench.cli.options.MetricOptions;
import rsabench.cli.options.Output;
import rsabench.cli.options.ReadingOptions;
import rsabench.cli.options.ThresholdConverter;
import rsabench.measure.process.Git;
import rsabench.results.Thresholds;

/** Finds where a series of runs changed. */
@Command(
    name = "history",
    description =
        "Find lasting jumps and slow drifts in the times of a series of runs or result files.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExample:%n",
    footer = "  java -jar benchmarks.jar history nightly/ --out page")
final class HistoryCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description =
          "Runs or result files, one folder or zip of them, or github-action-benchmark's data.js."
              + " They are ordered by date, or else by a counter in their names.")
  List<Path> inputs = new ArrayList<>();

  @Option(
      names = "--since",
      paramLabel = "RUN|DATE",
      description = "Exit 1 for a slowdown from this run on: its name, label or commit, or a date.")
  @Nullable String since;

  @Option(
      names = "--threshold",
      paramLabel = "[REGEX=]PERCENT",
      converter = ThresholdConverter.class,
      description =
          "The smallest change that counts (default: 2%%), for all benchmarks or for those that"
              + " match. The last match wins.")
  List<Thresholds.Rule> thresholds = new ArrayList<>();

  @Option(names = "--allow-missing", description = "Pass even if a case has stopped appearing.")
  boolean allowMissing;

  @Option(
      names = "--git",
      paramLabel = "DIR",
      description = "Order the runs by their commits in this repository.")
  @Nullable Path git;

  @Option(
      names = "--machines",
      paramLabel = "FILE",
      description =
          "CSV with a run's name, date or commit on each line, and then its kind of machine.")
  @Nullable Path machines;

  @Mixin MetricOptions metric = new MetricOptions();
  @Mixin ReadingOptions reading = new ReadingOptions();
  @Mixin Output output = new Output();
  @Mixin HelpOption help = new HelpOption();

  @Override
  public Integer call() {
    if (reading.out != null) {
      Destinations.requireApart(reading.out, inputs);
    }
    List<String> commits = git == null ? List.of() : Git.commits(git);
    History history =
        new History(
            inputs,
            new HistoryOptions(
                reading.wanted(),
                Thresholds.of(thresholds, History.DEFAULT_THRESHOLD),
                since,
                allowMissing,
                metric.choice(),
                commits,
                machines));
    output.show(reading.out, new HistoryReport(history).document(), inputs);
    return history.fails()
        ? ExitCode.FAILED
        : history.isAlarmed() ? ExitCode.UNDECIDED : ExitCode.OK;
  }
}
