package rsabench.fork;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * A JMH host that keeps many forks alive at once, each under a {@link Runner} on its own thread.
 *
 * <p>It reads jobs from standard input and ends when that closes. For each job it leaves {@code
 * NAME.raw} or {@code NAME.error} in the folder given as its argument, then prints a line.
 */
public final class ForkHost {
  /** Starts the line that says a job has ended; the job's name follows. */
  public static final String ENDED = "rsabench-ended ";

  private static final int LOG_LIMIT = 4000;

  private ForkHost() {}

  public static void main(String[] args) {
    // The main process holds JMH's lock on behalf of all these runners.
    System.setProperty("jmh.ignoreLock", "true");
    Path folder = Paths.get(args[0]);
    DataInputStream jobs = new DataInputStream(new BufferedInputStream(System.in));
    try {
      while (true) {
        String name = jobs.readUTF();
        List<String> jmhArgs = readList(jobs);
        List<String> params = readList(jobs);
        List<String> jvmArgs = readList(jobs);
        new Thread(() -> run(folder, name, jmhArgs, params, jvmArgs), name).start();
      }
    } catch (IOException closed) {
      System.exit(0);
    }
  }

  private static List<String> readList(DataInputStream in) throws IOException {
    List<String> items = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      items.add(in.readUTF());
    }
    return items;
  }

  private static void run(
      Path folder, String name, List<String> jmhArgs, List<String> params, List<String> jvmArgs) {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    try {
      ChainedOptionsBuilder builder =
          new OptionsBuilder()
              .parent(new CommandLineOptions(jmhArgs.toArray(new String[0])))
              // Always set, or the fork would inherit this host's flags.
              .jvmArgs(jvmArgs.toArray(new String[0]));
      // Not through -p, which would split a value at its commas.
      for (int i = 0; i < params.size(); i += 2) {
        builder.param(params.get(i), params.get(i + 1));
      }
      RawResult.write(
          new Runner(builder.build(), forkOutputOnly(log)).runSingle(),
          folder.resolve(name + ".raw"));
    } catch (Exception | LinkageError failure) {
      writeError(folder.resolve(name + ".error"), failure, log);
    } finally {
      System.out.println(ENDED + name);
    }
  }

  /** Keeps what the fork's JVM prints. Formatting JMH's progress would take CPU from a turn. */
  private static OutputFormat forkOutputOnly(ByteArrayOutputStream log) {
    return (OutputFormat)
        Proxy.newProxyInstance(
            ForkHost.class.getClassLoader(),
            new Class<?>[] {OutputFormat.class},
            (proxy, method, args) -> {
              if (method.getName().equals("write") && log.size() < LOG_LIMIT) {
                if (args[0] instanceof byte[]) {
                  log.write((byte[]) args[0]);
                } else {
                  log.write((Integer) args[0]);
                }
              }
              return null;
            });
  }

  private static void writeError(Path file, Throwable failure, ByteArrayOutputStream log) {
    // JMH wraps a benchmark's exception twice, the second time as a suppressed one.
    Throwable cause = failure;
    while (cause.getClass().getName().startsWith("org.openjdk.jmh.")
        && (cause.getCause() != null || cause.getSuppressed().length > 0)) {
      cause = cause.getCause() != null ? cause.getCause() : cause.getSuppressed()[0];
    }
    try {
      Files.write(file, (cause + "\n" + log.toString("UTF-8")).getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
