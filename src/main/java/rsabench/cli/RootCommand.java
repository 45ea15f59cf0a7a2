package rsabench.cli;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import rsabench.measure.Processes;
import rsabench.measure.load.LoadRun;
import rsabench.study.SetUp;
import rsabench.study.advice.Adviser;
import rsabench.study.suites.Providers;

/** What the commands share: help, version and {@code --verbose}. */
@Command(
    name = "java -jar benchmarks.jar",
    versionProvider = RootCommand.Version.class,
    synopsisSubcommandLabel = "[COMMAND]",
    description = {
      "Measures what an RSA key size costs on this machine, JDK and provider, and reports on any"
          + " JMH results.",
      "With no command it does `run`. A single-dash option or a benchmark regex goes to JMH"
          + " unchanged; -h shows JMH's help."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  java -jar benchmarks.jar --profile quick",
      "  java -jar benchmarks.jar -f 1 -p bits=2048 -prof gc Pss"
    })
final class RootCommand {
  static final Map<String, Supplier<Object>> COMMANDS = commands();

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  @Option(
      names = "--version",
      versionHelp = true,
      description = "Show the versions of RSA Bench, JMH and the providers.")
  boolean version;

  @Option(
      names = Errors.VERBOSE,
      scope = ScopeType.INHERIT,
      description = "Add a stack trace to an error.")
  boolean verbose;

  final Processes processes;

  private RootCommand(Processes processes) {
    this.processes = processes;
  }

  /** A parser for a line that starts with {@code first}. Each command it can skip saves 20 ms. */
  static CommandLine parser(String first, Processes processes) {
    CommandLine parser = new CommandLine(new RootCommand(processes));
    COMMANDS.forEach(
        (name, command) -> {
          if (name.equals(first) || !COMMANDS.containsKey(first)) {
            parser.addSubcommand(name, command.get());
          }
        });

    return parser.setCaseInsensitiveEnumValuesAllowed(true);
  }

  private static Map<String, Supplier<Object>> commands() {
    Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
    commands.put("run", RunCommand::new);
    commands.put("report", ReportCommand::new);
    commands.put("compare", CompareCommand::new);
    commands.put("history", HistoryCommand::new);
    commands.put("reproduce", ReproduceCommand::new);
    commands.put(Adviser.NAME, AdviseCommand::new);
    commands.put(LoadRun.NAME, LoadCommand::new);
    commands.put("list", ListCommand::new);
    commands.put("completion", CompletionCommand::new);
    return Collections.unmodifiableMap(commands);
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "RSA Bench " + SetUp.version(),
        "JMH " + org.openjdk.jmh.util.Version.getPlainVersion(),
        "Providers: " + String.join(", ", Providers.descriptions().values()),
        "Java " + System.getProperty("java.version")
      };
    }
  }
}
