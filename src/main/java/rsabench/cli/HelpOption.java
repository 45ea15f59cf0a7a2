package rsabench.cli;

import picocli.CommandLine.Option;

/** A command's help. The root has no {@code -h}, which is JMH's there. */
final class HelpOption {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;
}
