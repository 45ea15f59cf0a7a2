package rsabench.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import rsabench.support.Json;
import rsabench.support.Outcome;

/** Runs a command in this JVM. */
public final class Cli {
  private Cli() {}

  public static Outcome run(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int code =
        Main.execute(
            Arrays.stream(args).map(String::valueOf).toList(),
            new PrintWriter(out),
            new PrintWriter(err));
    return new Outcome(code, out.toString(), err.toString());
  }

  /** As {@link #run}, with each string split at its spaces. Give a path as a part of its own. */
  public static Outcome line(Object... parts) {
    return run(
        Arrays.stream(parts)
            .flatMap(
                part ->
                    part instanceof String words
                        ? Arrays.stream(words.split(" "))
                        : Stream.of(part))
            .toArray());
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
