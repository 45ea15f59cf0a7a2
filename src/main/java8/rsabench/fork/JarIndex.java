package rsabench.fork;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Utils;
import org.openjdk.jmh.util.Version;

/** Has a jar's own JMH list its benchmarks. */
public final class JarIndex {
  private JarIndex() {}

  /** Takes its ticket. */
  public static void main(String[] args) {
    Parent run = Parent.connect(args[0]);
    try {
      run.send(index());
    } catch (RuntimeException | LinkageError failure) {
      run.send(Message.Failure.of(failure, ""));
    }
  }

  private static Message.Index index() {
    if (JarIndex.class.getResource("/org/openjdk/jmh/runner/BenchmarkList.class") == null
        || JarIndex.class.getResource("/META-INF/BenchmarkList") == null) {
      return new Message.Index(jdk(), null);
    }
    Message.Index index = new Message.Index(jdk(), Version.getPlainVersion());
    for (BenchmarkListEntry entry : entries()) {
      for (Mode mode : Mode.values()) {
        if (mode != Mode.All && (entry.getMode() == mode || entry.getMode() == Mode.All)) {
          index.benchmarks.add(declaration(entry, mode));
        }
      }
    }
    return index;
  }

  /** The JDK that this process runs on. */
  public static String jdk() {
    return System.getProperty("java.vendor")
        + " "
        + System.getProperty("java.vm.name")
        + " "
        + System.getProperty("java.version");
  }

  static Set<BenchmarkListEntry> entries() {
    return BenchmarkList.defaultList()
        .getAll(
            OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT),
            Collections.emptyList());
  }

  private static Message.Declaration declaration(BenchmarkListEntry entry, Mode mode) {
    Message.Declaration declared = new Message.Declaration();
    declared.name = entry.getUsername();
    declared.mode = mode.shortLabel();
    declared.threads = threads(entry);
    declared.members.addAll(entry.getThreadGroupLabels().orElse(Collections.emptyList()));
    declared.hasIterationFixture = mayHaveIterationFixture(entry.cloneWith(mode));
    declared.warmUpIterations = entry.getWarmupIterations().orElse(null);
    declared.warmUpNanos = nanos(entry.getWarmupTime().orElse(null));
    declared.iterations = entry.getMeasurementIterations().orElse(null);
    declared.iterationNanos = nanos(entry.getMeasurementTime().orElse(null));
    declared.batchSize = entry.getMeasurementBatchSize().orElse(1);
    declared.timeoutNanos = nanos(entry.getTimeout().orElse(null));
    Map<String, String[]> params = entry.getParams().orElse(Collections.emptyMap());
    params.forEach((name, values) -> declared.params.put(name, Arrays.asList(values)));
    return declared;
  }

  private static @Nullable Long nanos(@Nullable TimeValue time) {
    return time == null ? null : Long.valueOf(time.convertTo(TimeUnit.NANOSECONDS));
  }

  private static int threads(BenchmarkListEntry entry) {
    int declared = entry.getThreads().orElse(1);
    // Threads.MAX is -1, and HALF_MAX -2.
    int threads =
        declared > 0
            ? declared
            : Math.max(1, Runtime.getRuntime().availableProcessors() / Math.max(1, -declared));
    return Utils.roundUp(threads, Utils.sum(entry.getThreadGroups()));
  }

  /**
   * JMH's generated class has a method that returns each state, even one that only a fixture takes.
   */
  private static boolean mayHaveIterationFixture(BenchmarkListEntry entry) {
    String target = entry.generatedTarget();
    try {
      Class<?> generated =
          Class.forName(
              target.substring(0, target.lastIndexOf('.')), false, JarIndex.class.getClassLoader());
      return Arrays.stream(generated.getDeclaredMethods())
          .filter(method -> method.getName().startsWith("_jmh_tryInit"))
          .map(Method::getReturnType)
          .anyMatch(JarIndex::hasIterationFixture);
    } catch (ClassNotFoundException | LinkageError unreadable) {
      return true;
    }
  }

  private static boolean hasIterationFixture(Class<?> state) {
    for (Class<?> type = state; type != null; type = type.getSuperclass()) {
      for (Method each : type.getDeclaredMethods()) {
        Setup setUp = each.getAnnotation(Setup.class);
        TearDown tearDown = each.getAnnotation(TearDown.class);
        if ((setUp != null && setUp.value() == Level.Iteration)
            || (tearDown != null && tearDown.value() == Level.Iteration)) {
          return true;
        }
      }
    }
    return false;
  }
}
