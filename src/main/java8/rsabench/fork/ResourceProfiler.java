package rsabench.fork;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Collection;
import java.util.Collections;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.IterationType;

/**
 * Leaves notes of what a call allocates and costs in CPU time and energy, and of peak memory.
 *
 * <p>In a 5 ms turn JMH's own work would be a large share, so it meters extra warm-up iterations
 * that the runner adds for it. Single shots are metered as they are measured.
 */
public final class ResourceProfiler implements InternalProfiler {
  public static final int EXTRA_ITERATIONS = 10;

  /** Starts the name of each note; the unit follows the name, after a space. */
  public static final String PREFIX = "resources.";

  private static volatile @Nullable ResourceProfiler metering;

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final Powercap powercap =
      new Powercap(Paths.get(System.getProperty("rsabench.powercap", "/sys/class/powercap")));

  private int seen;
  private long calls;
  private long allocated;
  private long cpuNanos;
  private double joules;
  private long bracketedCalls;
  private long bracketedAllocated;
  private long bracketedCpuNanos;

  /** With {@link #callEnds}, for a benchmark that does untimed work around each call. */
  public static void callBegins() {
    ResourceProfiler profiler = metering;
    if (profiler != null) {
      profiler.bracketedAllocated -=
          profiler.threads.getThreadAllocatedBytes(Thread.currentThread().getId());
      profiler.bracketedCpuNanos -= profiler.threads.getCurrentThreadCpuTime();
    }
  }

  public static void callEnds() {
    ResourceProfiler profiler = metering;
    if (profiler != null) {
      profiler.bracketedCpuNanos += profiler.threads.getCurrentThreadCpuTime();
      profiler.bracketedAllocated +=
          profiler.threads.getThreadAllocatedBytes(Thread.currentThread().getId());
      profiler.bracketedCalls++;
    }
  }

  @Override
  public String getDescription() {
    return "Memory, CPU time and energy of a call";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    boolean warmUp = iteration.getType() == IterationType.WARMUP;
    // The first of several shots holds the benchmark's set-up.
    if (benchmark.getMode() == Mode.SingleShotTime
        ? !warmUp && (++seen > 1 || iteration.getCount() == 1)
        : warmUp && ++seen > iteration.getCount() - EXTRA_ITERATIONS) {
      powercap.start();
      add(-1);
      metering = this;
    }
  }

  @Override
  public Collection<? extends Result<?>> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    if (metering != null && result != null) {
      metering = null;
      add(1);
      joules += powercap.joulesSinceStart();
      calls += result.getMetadata().getAllOps();
      boolean bracketed = bracketedCalls > 0;
      note(
          "allocated B/op",
          bracketed ? (double) bracketedAllocated / bracketedCalls : (double) allocated / calls);
      note(
          "cpu us/op",
          (bracketed ? (double) bracketedCpuNanos / bracketedCalls : (double) cpuNanos / calls)
              / 1e3);
      note("energy J/op", bracketed ? Double.NaN : joules / calls);
      note("peakResident MiB", peakResidentMib());
    }
    return Collections.emptyList();
  }

  /** Counts every Java thread but this one, which is JMH's own. */
  private void add(int sign) {
    for (long id : threads.getAllThreadIds()) {
      if (id != Thread.currentThread().getId()) {
        allocated += sign * Math.max(0, threads.getThreadAllocatedBytes(id));
        cpuNanos += sign * Math.max(0, threads.getThreadCpuTime(id));
      }
    }
  }

  private static double peakResidentMib() {
    try {
      return Files.readAllLines(Paths.get("/proc/self/status")).stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")) / 1024)
          .findFirst()
          .orElse(Double.NaN);
    } catch (IOException notLinux) {
      return Double.NaN;
    }
  }

  private static void note(String name, double value) {
    Parent.note(PREFIX + name, Double.toString(value));
  }
}
