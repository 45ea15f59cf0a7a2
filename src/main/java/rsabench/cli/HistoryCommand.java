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
import rsabench.analysis.history.HistoryReport;
import rsabench.cli.options.Destinations;
import rsabench.cli.options.HelpOption;
import rsabench.cli.options.Output;
import rsabench.cli.options.PercentConverter;
import rsabench.cli.options.ReadingOptions;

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
          "Runs or result files, or one folder or zip of them. They are ordered by date, or else by"
              + " name.")
  List<Path> inputs = new ArrayList<>();

  @Option(
      names = "--since",
      paramLabel = "RUN|DATE",
      description =
          "Exit 1 for a slowdown from this run on: its name, label or revision, or a date.")
  @Nullable String since;

  @Option(
      names = "--threshold",
      paramLabel = "PERCENT",
      converter = PercentConverter.class,
      description = "The smallest change that counts (default: 2%%).")
  double threshold = History.DEFAULT_THRESHOLD;

  @Mixin ReadingOptions reading = new ReadingOptions();
  @Mixin Output output = new Output();
  @Mixin HelpOption help = new HelpOption();

  @Override
  public Integer call() {
    if (reading.out != null) {
      Destinations.requireApart(reading.out, inputs);
    }
    History history = new History(inputs, reading.wanted(), threshold, since);
    output.show(reading.out, new HistoryReport(history).document(), inputs);
    return history.fails() ? ExitCode.FAILED : ExitCode.OK;
  }
}
