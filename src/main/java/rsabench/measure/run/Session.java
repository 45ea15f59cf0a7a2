package rsabench.measure.run;

import static rsabench.results.BadInputException.refusal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.commons.io.FileUtils;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.TempFolder;
import rsabench.results.BadInputException;
import rsabench.results.run.CaseStatus;

/**
 * The exclusive right to measure on this machine, and the processes and files that go with it.
 * Closing it, or Ctrl-C, ends every fork.
 */
public final class Session implements AutoCloseable {
  /** Ctrl-C reaches the forks too, and they may die before this JVM begins to shut down. */
  private static final Duration SIGNAL_GRACE = Duration.ofMillis(500);

  private final FileChannel lock;
  private final Path scratch;
  private final List<Runnable> closers = new ArrayList<>();
  private final Thread hook = new Thread(this::interrupt, "stop-forks");
  private Runnable onInterrupt = () -> {};
  private boolean interrupted;

  private Session(FileChannel lock, Path scratch) {
    this.lock = lock;
    this.scratch = scratch;
  }

  /** Takes JMH's own lock, which keeps out plain JMH runs as well as ours. */
  public static Session open() {
    TempFolder.require();
    Path file = Path.of(System.getProperty("java.io.tmpdir"), "jmh.lock");
    try {
      if (file.toFile().createNewFile()) {
        // As JMH does, so that the next user of the machine can take it.
        file.toFile().setWritable(true, false);
      }
      FileChannel lock = FileChannel.open(file, StandardOpenOption.WRITE);
      if (lock.tryLock() == null) {
        lock.close();
        throw refusal("run/locked", file);
      }
      Session session = new Session(lock, TempFolder.create());
      Runtime.getRuntime().addShutdownHook(session.hook);
      return session;
    } catch (IOException e) {
      throw BadInputException.cannot("lock", file, e);
    }
  }

  /** Sets what to do on Ctrl-C, once the forks are gone. */
  synchronized void onInterrupt(Runnable action) {
    onInterrupt = action;
  }

  /** A folder that is removed at the end. */
  public Path scratch() {
    return scratch;
  }

  /** Adds a step that ends processes, on closing or on Ctrl-C. */
  public synchronized void onClose(Runnable closer) {
    closers.add(closer);
  }

  /**
   * Stores a group's outcomes, unless the run is being interrupted: forks that Ctrl-C killed have
   * not failed. In that case this never returns, and the JVM's shutdown ends the thread.
   */
  synchronized void commit(List<ForkOutcome> outcomes, Runnable store) {
    try {
      boolean failed =
          outcomes.stream()
              .anyMatch(
                  each ->
                      each instanceof ForkOutcome.Stopped stopped
                          && stopped.state() == CaseStatus.State.FAILED);
      long deadline = System.nanoTime() + (failed ? SIGNAL_GRACE.toNanos() : 0);
      while (interrupted || System.nanoTime() < deadline) {
        wait(SIGNAL_GRACE.toMillis());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    store.run();
  }

  @Override
  public void close() {
    release();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and releasing twice does no harm.
    }
  }

  /** What Ctrl-C does. */
  public synchronized void interrupt() {
    interrupted = true;
    release();
    onInterrupt.run();
  }

  private synchronized void release() {
    closers.forEach(Runnable::run);
    FileUtils.deleteQuietly(scratch.toFile());
    try {
      lock.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
