package rsabench.fork;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.Semaphore;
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

  /** Set to the turns of a fork whose calls are so long that they pause: see {@link #advance}. */
  public static final String TURNS_PROPERTY = "rsabench.turns";

  /** The note of such a fork, with the nanoseconds for which each of its calls was paused. */
  public static final String PAUSED_NOTE = "paused";

  /** The note of a fork in turns whose benchmark started a thread. */
  public static final String OWN_THREADS_NOTE = "ownThreads";

  private static final Duration LONGEST_HOLD = Duration.ofSeconds(1);

  /** Cases that share a JVM alternate their warm-up, so that it compiles for all of them. */
  private static final Semaphore WARMING = new Semaphore(1, true);

  /** JMH starts a benchmark's threads from the one that calls its profilers. */
  private static final ThreadLocal<TurnProfiler> OF_CASE = new InheritableThreadLocal<>();

  private final StringJoiner pauses = new StringJoiner(" ");
  private final String ticket;
  private @Nullable Parent run;
  private @Nullable CompilerQueue compiler;
  private int measured;
  private long harnessThreads;
  private int pausingTurns;
  private int turnsBegun;
  private double workDone;
  private long pausedNanos;

  /** JMH also constructs a profiler in the host, so connecting waits for the first iteration. */
  public TurnProfiler(String ticket) {
    this.ticket = ticket;
  }

  /**
   * Notes a step of the fork's measured work, and ends the turn in the middle of the call if that
   * turn's share is done. Calls of a second and of a millisecond then meet the same machine.
   */
  public static void advance(double shareOfWork) {
    TurnProfiler fork = OF_CASE.get();
    if (fork != null && fork.turnsBegun > 0) {
      fork.workDone += shareOfWork;
      fork.takeTurnsUpTo(fork.workDone);
    }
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
        && (benchmark.getMode() != Mode.SingleShotTime || pausingTurns > 0)
        && !Boolean.getBoolean(WHOLE_PROPERTY)) {
      compiler = new CompilerQueue();
      FineTimer.request();
      harnessThreads = startedThreads() + benchmark.getThreads();
    }
    if (iteration.getType() == IterationType.WARMUP) {
      WARMING.acquireUninterruptibly();
      parent.send(Message.Signal.WARMING);
    } else if (pausingTurns == 0 || turnsBegun == 0) {
      awaitTurn();
    }
  }

  @Override
  public Collection<? extends Result<?>> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    if (iteration.getType() == IterationType.WARMUP) {
      WARMING.release();
      return Collections.emptyList();
    }
    if (pausingTurns > 0) {
      pauses.add(Long.toString(pausedNanos));
      pausedNanos = 0;
    }
    if (++measured == iteration.getCount()) {
      finish();
    }
    return Collections.emptyList();
  }

  private void finish() {
    if (compiler != null && !Parent.isShared() && startedThreads() > harnessThreads) {
      Parent.note(OWN_THREADS_NOTE, "true");
    }
    if (pausingTurns > 0) {
      Parent.note(PAUSED_NOTE, pauses.toString());
      takeTurnsUpTo(1);
    }
    awaitTurn();
    run().sendNotes();
  }

  private void takeTurnsUpTo(double shareOfWork) {
    while (turnsBegun < pausingTurns && turnsBegun <= shareOfWork * pausingTurns) {
      long start = System.nanoTime();
      awaitTurn();
      pausedNanos += System.nanoTime() - start;
    }
  }

  private static long startedThreads() {
    return ManagementFactory.getThreadMXBean().getTotalStartedThreadCount();
  }

  private void awaitTurn() {
    // A compiler that ran on would share a core with the next fork, and stall its calls.
    if (compiler != null && turnsBegun == 0) {
      compiler.awaitEmpty(LONGEST_HOLD);
    } else if (compiler != null) {
      compiler.awaitEmptyAwake(LONGEST_HOLD);
    }
    run().send(Message.Signal.IDLE);
    run().take();
    turnsBegun++;
  }

  private Parent run() {
    if (run == null) {
      run = Parent.connect(ticket);
      pausingTurns = Integer.parseInt(Objects.toString(Parent.property(TURNS_PROPERTY), "0"));
      OF_CASE.set(this);
      run.send(new Message.Started(Utils.getPid()));
    }
    return run;
  }
}
