package rsabench.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import rsabench.suites.Catalogue;

/** Shows what can be run here. */
@Command(
    name = "list",
    description = "Show the suites, benchmarks, providers and profiles.",
    footerHeading = "%nExample:%n",
    footer = "  java -jar benchmarks.jar list --format json")
final class ListCommand implements Runnable {
  @Mixin Output output = new Output();
  @Mixin HelpOption help = new HelpOption();

  @Override
  public void run() {
    output.print(Catalogue.document());
  }
}
