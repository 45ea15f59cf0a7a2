package rsabench.cli;

import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.stream.Collectors;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import rsabench.cli.options.HelpOption;
import rsabench.measure.process.JvmSpec;

/** A shell completes a command's arguments and not a jar's, so the script defines a command. */
@Command(
    name = "completion",
    description =
        "Print a script for bash or zsh that defines "
            + CompletionCommand.NAME
            + " as this jar, with completion on Tab.",
    footerHeading = "%nExample:%n",
    footer = "  java -jar benchmarks.jar completion > rsa-bench.sh && source rsa-bench.sh")
final class CompletionCommand implements Runnable {
  static final String NAME = "rsa-bench";

  @Spec CommandSpec spec;
  @Mixin HelpOption help = new HelpOption();

  @Override
  public void run() {
    String jar =
        JvmSpec.current().classPath().stream()
            .map(Path::toAbsolutePath)
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    CommandLine parser = RootCommand.parser("", Main.realProcesses()).setCommandName(NAME);
    PrintWriter out = spec.commandLine().getOut();
    out.print(AutoComplete.bash(NAME, parser).replace("\r\n", "\n"));
    out.print("\n" + NAME + "() { java -jar '" + jar.replace("'", "'\\''") + "' \"$@\"; }\n");
  }
}
