package rsabench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.PatternSyntaxException;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The entry point. The first argument decides whether we parse the command line or JMH does. */
public final class Main {
  private static final Set<String> ROOT_OPTIONS = Set.of("--help", "--version");

  private Main() {}

  public static void main(String[] args) throws IOException {
    System.setProperty("java.awt.headless", "true");
    if (args.length > 0 && isForJmh(args[0])) {
      org.openjdk.jmh.Main.main(args);
      return;
    }
    System.exit(execute(List.of(args), utf8(System.out), utf8(System.err)));
  }

  /** Runs one of our commands and returns its exit code. */
  static int execute(List<String> args, PrintWriter out, PrintWriter err) {
    List<String> line = new ArrayList<>(args);
    if (line.isEmpty() || (line.get(0).startsWith("--") && !ROOT_OPTIONS.contains(line.get(0)))) {
      line.add(0, "run");
    }
    int code =
        Errors.handled(() -> RootCommand.parser(line.get(0)).setOut(out).setErr(err), line, err);
    out.flush();
    err.flush();
    return code;
  }

  static boolean isForJmh(String first) {
    if (first.startsWith("--") || RootCommand.COMMANDS.containsKey(first)) {
      return false;
    }
    return first.startsWith("-") || (!first.isBlank() && matchesBenchmark(first));
  }

  private static boolean matchesBenchmark(String regex) {
    try {
      return !BenchmarkList.defaultList()
          .find(
              OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT),
              List.of(regex),
              List.of())
          .isEmpty();
    } catch (PatternSyntaxException e) {
      return false;
    }
  }

  private static PrintWriter utf8(PrintStream stream) {
    return new PrintWriter(stream, true, UTF_8);
  }
}
