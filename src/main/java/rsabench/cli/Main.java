package rsabench.cli;

import static rsabench.text.Sentences.say;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.PatternSyntaxException;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;
import rsabench.cli.terminal.Streams;
import rsabench.crypto.provider.NativeTrial;
import rsabench.measure.Processes;
import rsabench.measure.process.ChildProcess;
import rsabench.measure.process.JavaModules;
import rsabench.measure.process.JvmSpec;
import rsabench.study.peers.PeerLauncher;
import rsabench.study.suites.Suites;
import rsabench.text.Sentences;

/** The entry point. The first argument decides whether we parse the command line or JMH does. */
public final class Main {
  private static final Set<String> ROOT_OPTIONS = Set.of("--help", "--version");

  private Main() {}

  public static void main(String[] args) throws IOException {
    System.setProperty("java.awt.headless", "true");
    PrintWriter err = Streams.writer(System.err, "stderr");
    boolean holdsSecret =
        ChildProcess.SECRET_VARIABLES.stream().anyMatch(n -> System.getenv(n) != null);
    if (holdsSecret && JavaModules.isHere("jdk.jfr") && OwnRecordings.discard()) {
      err.println(say("cli/recording-discarded"));
    }
    if (!isForJmh(List.of(args))) {
      NativeTrial.enable();
      Sentences.loadInBackground();
      System.exit(
          execute(List.of(args), realProcesses(), Streams.writer(System.out, "stdout"), err));
    } else if (holdsSecret) {
      // JMH would hand this process's environment to its forks.
      JvmSpec jvm = JvmSpec.current();
      System.exit(ChildProcess.runInForeground(jvm.command(jvm.jvmArgs(), Main.class, args)));
    } else {
      org.openjdk.jmh.Main.main(args);
    }
  }

  /** Runs one of our commands and returns its exit code. */
  static int execute(List<String> args, Processes processes, PrintWriter out, PrintWriter err) {
    List<String> line = new ArrayList<>(args);
    // @FILE holds options, unless a file has that very name. Two signs stand for one.
    line.replaceAll(arg -> arg.startsWith("@") && new File(arg).exists() ? "@" + arg : arg);
    if (line.isEmpty()
        || (line.get(0).startsWith("--") && !ROOT_OPTIONS.contains(line.get(0)))
        || isSuite(line.get(0))) {
      line.add(0, "run");
    }
    int code =
        Errors.handled(
            () -> RootCommand.parser(line.get(0), processes).setOut(out).setErr(err), line, err);
    out.flush();
    err.flush();
    return code;
  }

  static Processes realProcesses() {
    return new Processes(PeerLauncher::new);
  }

  static boolean isForJmh(List<String> args) {
    String first = args.isEmpty() ? "" : args.get(0);
    if (first.isBlank() || first.startsWith("--") || RootCommand.COMMANDS.containsKey(first)) {
      return false;
    }
    if (isSuite(first)) {
      // As a regex it may match every benchmark. Only an option of JMH's shows that this is meant.
      return args.stream().anyMatch(arg -> arg.matches("-[a-z]+")) && matchesBenchmark(first);
    }
    return first.startsWith("-") || matchesBenchmark(first);
  }

  private static boolean isSuite(String word) {
    return !RootCommand.COMMANDS.containsKey(word)
        && !word.startsWith("-")
        && Suites.ALL.stream().anyMatch(suite -> suite.name().equals(word));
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
}
