package rsabench.cli;

import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import rsabench.cli.options.HelpOption;
import rsabench.cli.options.Output;
import rsabench.study.papers.Papers;
import rsabench.study.policy.Policy;
import rsabench.study.suites.Listing;

/** Shows what can be run here. */
@Command(
    name = "list",
    description = "Show the suites, benchmarks, providers, profiles, papers and policies.",
    footerHeading = "%nExample:%n",
    footer = "  java -jar benchmarks.jar list --format json")
final class ListCommand implements Runnable {
  @Mixin Output output = new Output();
  @Mixin HelpOption help = new HelpOption();

  @Override
  public void run() {
    output.print(
        Listing.document(
            List.of(
                Map.entry("paper", Papers.citations()),
                Map.entry("policy", Policy.descriptions()))));
  }
}
