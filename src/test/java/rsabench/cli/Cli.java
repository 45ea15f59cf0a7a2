package rsabench.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import rsabench.measure.Processes;
import rsabench.support.Json;
import rsabench.support.Outcome;

/** Runs a command in this JVM. */
public final class Cli {
  private Cli() {}

  public static Outcome run(Object... args) {
    return execute(Main.realProcesses(), args);
  }

  /** As {@link #line}, on fake processes. */
  public static Outcome on(Processes processes, Object... parts) {
    return execute(processes, words(parts));
  }

  private static Outcome execute(Processes processes, Object[] args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int code =
        Main.execute(
            Arrays.stream(args).map(String::valueOf).toList(),
            processes,
            new PrintWriter(out),
            new PrintWriter(err));
    return new Outcome(code, out.toString(), err.toString());
  }

  /** As {@link #run}, with each string split at its spaces. Give a path as a part of its own. */
  public static Outcome line(Object... parts) {
    return run(words(parts));
  }

  private static Object[] words(Object[] parts) {
    List<Object> words = new ArrayList<>();
    for (Object part : parts) {
      if (part instanceof String text) {
        words.addAll(List.of(text.split(" ")));
      } else if (part instanceof List<?> several) {
        words.addAll(several);
      } else {
        words.add(part);
      }
    }
    return words.toArray();
  }

  /** A report that must succeed. */
  public static Outcome report(Object... args) {
    return run(Stream.concat(Stream.of("report"), Arrays.stream(args)).toArray()).succeeded();
  }

  public static List<Json> cases(Object... args) {
    return report(Stream.concat(Arrays.stream(args), Stream.of("--format", "json")).toArray())
        .cases();
  }
}
