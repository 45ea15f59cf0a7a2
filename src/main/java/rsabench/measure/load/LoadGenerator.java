package rsabench.measure.load;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import rsabench.results.run.LoadStep;

/** Makes calls on a fixed number of threads: without a rest, or as they come due. */
public final class LoadGenerator implements AutoCloseable {
  /** After the last arrival, a queue gets this share of the step's length to empty. */
  private static final double GRACE = 0.1;

  private static final int BACKLOG_PARTS = 1000;
  private static final double NANOS = 1e9;

  private final List<Callable<?>> calls;
  private final Clock clock;
  private final ExecutorService threads;

  /** Each thread has a call of its own. */
  LoadGenerator(List<Callable<?>> calls, Clock clock) {
    this.calls = calls;
    this.clock = clock;
    this.threads = Executors.newFixedThreadPool(calls.size());
  }

  /** The time of each call of one thread, in nanoseconds. */
  Histogram alone(Duration length) throws Exception {
    Histogram times = histogram();
    long end = clock.now() + length.toNanos();
    for (long start = clock.now(); start - end < 0; start = clock.now()) {
      calls.get(0).call();
      times.recordValue(clock.now() - start);
    }
    return times;
  }

  /** Calls a second, where no thread ever rests. */
  double flatOut(Duration length) throws Exception {
    long start = clock.now();
    List<Double> rates = onEachThread(call -> () -> rate(call, start, length));
    return rates.stream().mapToDouble(rate -> rate).sum();
  }

  private double rate(Callable<?> call, long start, Duration length) throws Exception {
    long made = 0;
    long elapsed;
    do {
      call.call();
      made++;
      elapsed = clock.now() - start;
    } while (elapsed < length.toNanos());
    return NANOS * (double) made / (double) elapsed;
  }

  /**
   * One queue before all the threads. A free thread takes the next call, and waits until it is due.
   */
  LoadStep offer(double rate, Duration length, long seed) throws Exception {
    long count = Math.max(1, Math.round(rate * (double) length.toNanos() / NANOS));
    Arrivals arrivals = new Arrivals(count, length, seed);
    long deadline = (long) ((1 + GRACE) * (double) length.toNanos());
    // Made beforehand, or the first calls would wait for it.
    Queue<Tally> fresh =
        new ConcurrentLinkedQueue<>(Stream.generate(Tally::new).limit(calls.size()).toList());
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    long cpu = system.getProcessCpuTime();
    long start = clock.now();
    List<Tally> tallies =
        onEachThread(call -> () -> serve(call, fresh.remove(), arrivals, start, deadline));
    long elapsed = Math.max(length.toNanos(), clock.now() - start);
    double cpuCores = (double) (system.getProcessCpuTime() - cpu) / (double) elapsed;
    Tally all = tallies.stream().reduce(new Tally(), Tally::add);
    long completed = all.latency.getTotalCount();
    long part = arrivals.left() / BACKLOG_PARTS + 1;
    while (arrivals.left() > 0) {
      long unmade = Math.min(part, arrivals.left());
      all.latency.recordValueWithCount(elapsed - arrivals.skip(unmade), unmade);
    }
    return new LoadStep(
        rate,
        count,
        completed,
        (double) elapsed / NANOS,
        percentiles(all.latency),
        percentiles(all.late),
        cpuCores,
        (double) all.busy / (double) elapsed / calls.size());
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private Tally serve(Callable<?> call, Tally tally, Arrivals arrivals, long start, long deadline)
      throws Exception {
    for (long now = clock.now() - start; now < deadline; ) {
      long due = arrivals.next();
      if (due == Arrivals.NONE) {
        break;
      }
      now = clock.now() - start;
      if (now < due) {
        for (; now < due; now = clock.now() - start) {
          clock.sleep(due - now);
        }
        tally.late.recordValue(now - due);
      }
      long began = now;
      call.call();
      now = clock.now() - start;
      tally.busy += now - began;
      tally.latency.recordValue(now - due);
    }
    return tally;
  }

  private <T> List<T> onEachThread(Function<Callable<?>, Callable<T>> work) throws Exception {
    CompletionService<T> running = new ExecutorCompletionService<>(threads);
    List<Future<T>> started = calls.stream().map(work).map(running::submit).toList();
    List<T> results = new ArrayList<>();
    // In the order that they end, so that one thread's failure does not wait for the others.
    while (results.size() < started.size()) {
      results.add(running.take().get());
    }
    return results;
  }

  private static LoadStep.Percentiles percentiles(Histogram times) {
    // As elsewhere, p99 needs 100 calls.
    DoubleUnaryOperator at =
        rank ->
            (double) times.getTotalCount() < (rank == 100 ? 1 : Math.rint(100 / (100 - rank)))
                ? Double.NaN
                : (double) times.getValueAtPercentile(rank) / NANOS;
    return new LoadStep.Percentiles(
        at.applyAsDouble(50), at.applyAsDouble(99), at.applyAsDouble(99.9), at.applyAsDouble(100));
  }

  private static Histogram histogram() {
    return new Histogram(16, Duration.ofHours(2).toNanos(), 3);
  }

  /** What one thread saw. */
  private static final class Tally {
    final Histogram latency = histogram();
    final Histogram late = histogram();
    long busy;

    Tally add(Tally other) {
      latency.add(other.latency);
      late.add(other.late);
      busy += other.busy;
      return this;
    }
  }
}
