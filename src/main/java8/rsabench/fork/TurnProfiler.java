package rsabench.fork;

import java.util.concurrent.Semaphore;
import java.lang.management.ManagementFactory;
import java.time.Duration;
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
import org.openjdk.jmh.util.Utils;

/**
 * Makes a fork wait for its turn before each measured iteration, outside the timed region.
 *
 * <p>The fork reports idle only before the next iteration, and once its compiler is idle too, so
 * that all its work falls inside its turn. It does so once more after the last, so that its exit
 * disturbs nobody. Then it sends the benchmark's notes.
 */
public final class TurnProfiler implements InternalProfiler {
  /** Set for a fork that has the machine to itself, and so runs on without a pause. */
  public static final String WHOLE_PROPERTY = "rsabench.whole";

  /** The note of a fork in turns whose benchmark started a thread. */
  public static final String OWN_THREADS_NOTE = "ownThreads";

  private static final Duration LONGEST_HOLD = Duration.ofSeconds(1);

  /** Cases that share a JVM alternate their warm-up, so that it compiles for all of them. */
  private static final Semaphore WARMING = new Semaphore(1, true);

  private final String ticket;
  private @Nullable Parent run;
  private @Nullable CompilerQueue compiler;
  private int measured;
  private long harnessThreads;

  /** JMH also constructs a profiler in the host, so connecting waits for the first iteration. */
  public TurnProfiler(String ticket) {
    this.ticket = ticket;
  }

  @Override
  public String getDescription() {
    return "Lets forks take turns";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    Parent parent = run();
    // Before the warm-up, since loading classes can undo compiled code. Shots may be meant cold.
    if (compiler == null
        && benchmark.getMode() != Mode.SingleShotTime
        && !Boolean.getBoolean(WHOLE_PROPERTY)) {
      compiler = new CompilerQueue();
      FineTimer.request();
      harnessThreads = startedThreads() + benchmark.getThreads();
    }
    if (iteration.getType() == IterationType.MEASUREMENT) {
      awaitTurn();
    } else {
      WARMING.acquireUninterruptibly();
      parent.send(Message.Signal.WARMING);
    }
  }

  @Override
  public Collection<? extends Result<?>> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    if (iteration.getType() == IterationType.WARMUP) {
      WARMING.release();
    } else if (++measured == iteration.getCount()) {
      if (compiler != null && !Parent.isShared() && startedThreads() > harnessThreads) {
        Parent.note(OWN_THREADS_NOTE, "true");
      }
      awaitTurn();
      run().sendNotes();
    }
    return Collections.emptyList();
  }

  private static long startedThreads() {
    return ManagementFactory.getThreadMXBean().getTotalStartedThreadCount();
  }

  private void awaitTurn() {
    // A compiler that ran on would share a core with the next fork, and stall its calls.
    if (compiler != null) {
      compiler.awaitEmpty(LONGEST_HOLD);
    }
    run().send(Message.Signal.IDLE);
    run().take();
  }

  private Parent run() {
    if (run == null) {
      run = Parent.connect(ticket);
      run.send(new Message.Started(Utils.getPid()));
    }
    return run;
  }
}
