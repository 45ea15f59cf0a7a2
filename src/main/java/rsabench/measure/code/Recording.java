package rsabench.measure.code;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordingFile;
import rsabench.results.Stacks;

/** A profile by Flight Recorder: the flags that make one, and the benchmark's stacks in it. */
public final class Recording {
  private static final Duration PERIOD = Duration.ofMillis(2);
  private static final List<String> SAMPLES = List.of("ExecutionSample", "NativeMethodSample");
  private static final List<String> WAITS =
      List.of("ThreadSleep", "ThreadPark", "JavaMonitorEnter", "JavaMonitorWait");
  private static final int MOST_STACKS = 1000;

  private Recording() {}

  /** It records stacks alone. The usual settings would also keep the environment. */
  public static List<String> flags(Path file) throws IOException {
    StringBuilder settings = new StringBuilder("<configuration version=\"2.0\">");
    SAMPLES.forEach(name -> settings.append(event(name, "period", PERIOD.toMillis() + " ms")));
    WAITS.forEach(name -> settings.append(event(name, "threshold", "0 ms")));
    Path own = Files.writeString(file.resolveSibling("stacks.jfc"), settings + "</configuration>");
    return List.of(
        // Otherwise an inlined method's time goes to its neighbours.
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:+DebugNonSafepoints",
        "-XX:FlightRecorderOptions=stackdepth=512",
        "-XX:StartFlightRecording=dumponexit=true,settings=" + own + ",filename=" + file);
  }

  /** The time in each stack below JMH's loop, over the last stretch of the recording. */
  public static Stacks read(Path file, Duration last) throws IOException {
    record Seen(Instant end, String stack, long micros) {}
    List<Seen> seen = new ArrayList<>();
    Map<String, String> shared = new HashMap<>();
    try (RecordingFile events = new RecordingFile(file)) {
      while (events.hasMoreEvents()) {
        RecordedEvent event = events.readEvent();
        String stack =
            event.getStackTrace() == null ? "" : stack(event.getStackTrace().getFrames());
        Duration time = event.getDuration().isZero() ? PERIOD : event.getDuration();
        if (!stack.isEmpty()) {
          seen.add(
              new Seen(
                  event.getEndTime(),
                  shared.computeIfAbsent(stack, same -> same),
                  time.toNanos() / 1000));
        }
      }
    }
    Instant start =
        seen.stream()
            .map(Seen::end)
            .max(Comparator.naturalOrder())
            .orElse(Instant.EPOCH)
            .minus(last);
    Map<String, Long> micros = new HashMap<>();
    seen.stream()
        .filter(each -> each.end.isAfter(start))
        .forEach(each -> micros.merge(each.stack, each.micros, Long::sum));
    return new Stacks(micros).heaviest(MOST_STACKS);
  }

  /** Outermost first. Empty outside a timed call, as in a fixture. */
  private static String stack(List<RecordedFrame> frames) {
    Deque<String> stack = new ArrayDeque<>();
    for (RecordedFrame frame : frames) {
      RecordedMethod method = frame.getMethod();
      if (method.getName().endsWith("_jmhStub")) {
        return String.join(";", stack);
      }
      // A lambda's class has another name in every JVM.
      if (!method.isHidden() && !method.getType().getName().contains("$$Lambda")) {
        stack.addFirst(
            (method.getType().getName() + "." + method.getName()).replaceAll("[; \n]", "_"));
      }
    }
    return "";
  }

  private static String event(String name, String setting, String value) {
    return String.format(
        Locale.ROOT,
        "<event name=\"jdk.%s\"><setting name=\"enabled\">true</setting><setting"
            + " name=\"stackTrace\">true</setting><setting name=\"%s\">%s</setting></event>",
        name,
        setting,
        value);
  }
}
