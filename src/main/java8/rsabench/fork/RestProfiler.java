package rsabench.fork;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Collection;
import java.util.Collections;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.IterationType;

/**
 * Rests a fork between warm-up iterations while its compiler works. Calls made meanwhile would only
 * take a core from a compiler, so resting forks can warm up side by side.
 */
public final class RestProfiler implements InternalProfiler {
  public static final String RESTING_PROPERTY = "rsabench.resting";

  /** HotSpot drops a queued method that has not run for 50 ms. */
  private static final long REST_NANOS = TimeUnit.MILLISECONDS.toNanos(35);

  /** The process's clock moves in ticks of 10 ms or more, so less than this is jitter. */
  private static final long LEAST_WORK_NANOS = TimeUnit.MILLISECONDS.toNanos(8);

  private final OperatingSystemMXBean process =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private long compiled;

  @Override
  public String getDescription() {
    return "Rests while the compiler works";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    if (iteration.getType() == IterationType.WARMUP) {
      System.setProperty(RESTING_PROPERTY, "true");
      long now = jvmsOwnNanos();
      if (now - compiled >= LEAST_WORK_NANOS) {
        compiled = now;
        LockSupport.parkNanos(REST_NANOS);
      }
    }
  }

  @Override
  public Collection<? extends Result<?>> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    return Collections.emptyList();
  }

  /** CPU time outside the Java threads. The compiler's own counter moves only as a task ends. */
  private long jvmsOwnNanos() {
    long nanos = process.getProcessCpuTime();
    for (long id : threads.getAllThreadIds()) {
      nanos -= Math.max(0, threads.getThreadCpuTime(id));
    }
    return nanos;
  }
}
