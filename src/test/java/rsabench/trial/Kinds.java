package rsabench.trial;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Group;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Timeout;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * A benchmark of each kind that short turns get wrong. With {@code -Dchanged=true} each changes as
 * its comment says. Work is a wait for the clock, so that the truth is the same on any machine.
 */
@State(Scope.Benchmark)
@Warmup(iterations = 1, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 2, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class Kinds {
  private static final boolean CHANGED = Boolean.getBoolean("changed");

  private final long born = System.nanoTime();
  private long credit;
  private long lastCall = born;
  private boolean loaded;

  @Benchmark
  @Group("mixed")
  public void read() {
    LockSupport.parkNanos(100_000);
  }

  /** Twice as long, which the group's total hardly shows. */
  @Benchmark
  @Group("mixed")
  public void write() {
    LockSupport.parkNanos(CHANGED ? 20_000_000 : 10_000_000);
  }

  /** Misses for 5 s, then hits, and those cost twice as much. */
  @Benchmark
  @Warmup(iterations = 6, time = 1)
  public void cache() {
    work(System.nanoTime() - born < 5e9 ? 400 : CHANGED ? 200 : 100);
  }

  @State(Scope.Thread)
  public static class PerIteration {
    int calls;

    @Setup(Level.Iteration)
    public void renew() {
      calls = 0;
    }
  }

  /** The first call on each object is dearer, and the rest nearly free. */
  @Benchmark
  public void memoise(PerIteration state) {
    work(!CHANGED ? 1000 : state.calls++ == 0 ? 8000 : 1);
  }

  /** Slower and slower, from the hundredth entry on. */
  @Benchmark
  public void growingTable(PerIteration state) {
    work(100 + (CHANGED ? Math.max(0, state.calls++ - 100) / 10 : 0));
  }

  @State(Scope.Benchmark)
  public static class Pool {
    private volatile boolean open = true;

    @Setup
    public void start() {
      for (int i = 0; i < 2 * Runtime.getRuntime().availableProcessors(); i++) {
        new Thread(
                () -> {
                  while (open) {
                    LockSupport.parkNanos(CHANGED ? 0 : 50_000_000);
                  }
                })
            .start();
      }
    }

    @TearDown
    public void stop() {
      open = false;
    }
  }

  /** The pool busy-waits, and takes the cores. */
  @Benchmark
  public void pool(Pool pool) {
    Blackhole.consumeCPU(50_000);
  }

  @State(Scope.Benchmark)
  public static class Consumed {
    final BlockingQueue<Integer> queue = new ArrayBlockingQueue<>(64);

    @Setup
    public void start() {
      Thread consumer =
          new Thread(
              () -> {
                while (true) {
                  queue.poll();
                  LockSupport.parkNanos(CHANGED ? 2_000_000 : 1_000_000);
                }
              });
      consumer.setDaemon(true);
      consumer.start();
    }
  }

  /** The consumer takes twice as long, but the queue holds a whole turn's items. */
  @Benchmark
  public void queue(Consumed state) throws InterruptedException {
    work(500);
    state.queue.put(1);
  }

  @State(Scope.Benchmark)
  public static class Locked {
    private FileChannel file;

    @Setup
    public void lock() throws IOException {
      file =
          FileChannel.open(
              Path.of(System.getProperty("java.io.tmpdir"), "kinds.lock"),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE);
      if (file.tryLock() == null) {
        throw new IllegalStateException("already locked");
      }
    }

    @TearDown
    public void unlock() throws IOException {
      file.close();
    }
  }

  /** No change. */
  @Benchmark
  public void lock(Locked state) {
    work(100);
  }

  /**
   * A rate limit falls by a third. It refills between turns, and nothing in its form gives that
   * away.
   */
  @Benchmark
  public void rateLimit() {
    long now = System.nanoTime();
    long price = CHANGED ? 160_000 : 110_000;
    credit = Math.min(credit + now - lastCall, 5_000_000) - price;
    lastCall = now;
    work(Math.max(100, -credit / 1000));
  }

  @State(Scope.Group)
  public static class Handed {
    final BlockingQueue<Integer> queue = new ArrayBlockingQueue<>(1);
  }

  /** No change. One side is left waiting at the end of each iteration, until JMH interrupts it. */
  @Benchmark
  @Group("blocks")
  @Timeout(time = 500, timeUnit = TimeUnit.MILLISECONDS)
  public Integer take(Handed state) throws InterruptedException {
    return state.queue.take();
  }

  @Benchmark
  @Group("blocks")
  public void put(Handed state) throws InterruptedException {
    work(1000);
    state.queue.put(1);
  }

  /** The first call of a JVM takes twice as long. */
  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  @Warmup(iterations = 0)
  @Measurement(iterations = 1)
  public void coldStart() {
    work(loaded ? 1000 : Long.getLong("first", CHANGED ? 200_000 : 100_000));
    loaded = true;
  }

  /** Nearly the same time, and a hundred times the memory. */
  @Benchmark
  public byte[] allocate() {
    work(50);
    return new byte[CHANGED ? 6384 : 48];
  }

  private static void work(long micros) {
    long end = System.nanoTime() + 1000 * micros;
    while (System.nanoTime() < end) {
      Thread.onSpinWait();
    }
  }
}
