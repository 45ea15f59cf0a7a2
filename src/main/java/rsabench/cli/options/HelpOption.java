package rsabench.cli.options;

import picocli.CommandLine.Option;

/** A command's help. The root has no {@code -h}, which is JMH's there. */
public final class HelpOption {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;
}
