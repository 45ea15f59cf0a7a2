package rsabench.cli.options;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import rsabench.results.BadInputException;
import rsabench.results.MetricChoice;

/** The options that put a secondary metric in the place of the time. */
public final class MetricOptions {
  @Option(
      names = "--metric",
      paramLabel = "NAME",
      description =
          "Judge one of JMH's secondary metrics in place of the time, such as gc.alloc.rate.norm.")
  @Nullable String metric;

  @Option(
      names = "--better",
      paramLabel = "WAY",
      description = "Whether lower or higher is better, for a metric whose unit does not tell.")
  MetricChoice.@Nullable Better better;

  public @Nullable MetricChoice choice() {
    if (metric == null && better != null) {
      throw new BadInputException("--better is about a secondary metric. Name it with --metric.");
    }
    return metric == null ? null : new MetricChoice(metric, better);
  }
}
