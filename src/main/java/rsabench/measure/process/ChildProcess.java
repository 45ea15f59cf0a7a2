package rsabench.measure.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rsabench.fork.Message;

/** A program that we started: the one way to read it, time it out, kill it and say why it died. */
public final class ChildProcess implements Child, AutoCloseable {
  public static final String PIN_VARIABLE = "RSA_BENCH_PIN";
  public static final String PASSWORD_VARIABLE = "RSA_BENCH_KEY_PASSWORD";

  /** No child gets these. */
  public static final List<String> SECRET_VARIABLES = List.of(PIN_VARIABLE, PASSWORD_VARIABLE);

  /** Nor these, whose flags are among this JVM's own and reach a fork that way, if at all. */
  private static final List<String> FLAG_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** Stack frames, the launcher's stock phrases, and all of a crash's banner but its cause. */
  private static final Pattern NO_CAUSE =
      Pattern.compile(
          "|at \\S+\\(.*|\\.\\.\\. \\d+ more|Error: (Could not create the Java|A fatal exception).*"
              + "|#(?! +(SIG|EXCEPTION_|fatal error|There is insufficient|[CVJj] )).*");

  private static final int LINES_KEPT = 1000;
  private static final int LINES_OF_CAUSE = 3;
  private static final Duration EXIT_GRACE = Duration.ofSeconds(5);

  private final Process process;
  private final int linesKept;
  private final Deque<String> unread = new ArrayDeque<>();
  private boolean outputEnded;

  /** All that a program printed, and whether it exited with 0. */
  public record Ended(String output, boolean succeeded) {}

  private ChildProcess(Process process, int linesKept) {
    this.process = process;
    this.linesKept = linesKept;
  }

  /** Runs a program to its end, unless it stays silent for this long. */
  public static Ended run(List<String> command, Duration timeout)
      throws IOException, TimeoutException {
    try (ChildProcess child = start(command, Integer.MAX_VALUE)) {
      return new Ended(child.finish(timeout), child.awaitExit() && child.process.exitValue() == 0);
    }
  }

  /** It may print without end, so only the last of its unread lines are kept. */
  public static ChildProcess start(List<String> command) throws IOException {
    return start(command, LINES_KEPT);
  }

  private static ChildProcess start(List<String> command, int linesKept) throws IOException {
    ChildProcess child =
        new ChildProcess(builder(command).redirectErrorStream(true).start(), linesKept);
    Thread reader = new Thread(child::read, "child-output");
    reader.setDaemon(true);
    reader.start();
    return child;
  }

  /** Runs a program on this process's own terminal, and returns its exit code. */
  public static int runInForeground(List<String> command) throws IOException {
    Process process = builder(command).inheritIO().start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> kill(process.toHandle())));
    return process.onExit().join().exitValue();
  }

  /** The next line that it prints, or null after the last. */
  public synchronized @Nullable String readLine(Duration timeout) throws TimeoutException {
    long deadline = System.nanoTime() + timeout.toNanos();
    while (unread.isEmpty() && !outputEnded) {
      long left = Duration.ofNanos(deadline - System.nanoTime()).toMillis();
      if (left <= 0) {
        throw new TimeoutException();
      }
      try {
        wait(left);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new TimeoutException("interrupted");
      }
    }
    return unread.poll();
  }

  public void writeEmptyLine() throws IOException {
    process.getOutputStream().write('\n');
    process.getOutputStream().flush();
  }

  /** Closes its input, and returns what it has printed and still prints. */
  public String finish(Duration timeout) throws IOException, TimeoutException {
    process.getOutputStream().close();
    List<String> lines = new ArrayList<>();
    for (String line = readLine(timeout); line != null; line = readLine(timeout)) {
      lines.add(line);
    }
    return String.join("\n", lines);
  }

  public List<ProcessHandle> children() {
    return process.children().toList();
  }

  @Override
  public CompletableFuture<?> onExit() {
    return process.onExit();
  }

  @Override
  public Message.Failure failure() {
    if (!awaitExit()) {
      return new Message.Failure("The process stopped answering.", false, "");
    }
    String output;
    try {
      output = finish(EXIT_GRACE);
    } catch (IOException | TimeoutException unreadable) {
      output = "";
    }
    return new Message.Failure(
        "The process died with exit code " + process.exitValue() + ".", false, output);
  }

  /** The last lines of a dead program's output that may tell why it died. */
  public static String cause(String output) {
    List<String> lines = new ArrayList<>(output.lines().map(String::strip).toList());
    lines.removeIf(NO_CAUSE.asMatchPredicate());
    lines.replaceAll(line -> line.replaceFirst("^# +", ""));
    return String.join(
        " ", lines.subList(Math.max(0, lines.size() - LINES_OF_CAUSE), lines.size()));
  }

  @Override
  public void kill() {
    kill(process.toHandle());
  }

  /** With its descendants, which cannot be found once it is gone. */
  public static void kill(ProcessHandle process) {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  /** Waits too, since Windows cannot delete the files that a process still holds. */
  @Override
  public void close() {
    if (process.isAlive()) {
      kill();
      awaitExit();
    }
  }

  private static ProcessBuilder builder(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    for (List<String> names : List.of(SECRET_VARIABLES, FLAG_VARIABLES)) {
      // Windows takes a name in any case.
      builder.environment().keySet().removeIf(n -> names.contains(n.toUpperCase(Locale.ROOT)));
    }
    return builder;
  }

  private boolean awaitExit() {
    process.onExit().completeOnTimeout(process, EXIT_GRACE.toMillis(), MILLISECONDS).join();
    return !process.isAlive();
  }

  private void read() {
    try (BufferedReader lines = process.inputReader()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        add(line);
      }
    } catch (IOException closed) {
      // It was killed.
    }
    synchronized (this) {
      outputEnded = true;
      notifyAll();
    }
  }

  private synchronized void add(String line) {
    if (unread.size() == linesKept) {
      unread.remove();
    }
    unread.add(line);
    notifyAll();
  }
}
