package rsabench.run.peer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import rsabench.catalog.SkipReason;
import rsabench.run.ForkFailure;
import rsabench.run.Privacy;

/** A peer's process, spoken to a line at a time. It is killed if it stays silent for too long. */
final class PeerProcess {
  private static final Executor READERS =
      Executors.newCachedThreadPool(
          task -> {
            Thread reader = new Thread(task, "peer-reader");
            reader.setDaemon(true);
            return reader;
          });

  private final Process process;
  private final Duration silenceTimeout;

  private PeerProcess(Process process, Duration silenceTimeout) {
    this.process = process;
    this.silenceTimeout = silenceTimeout;
  }

  /** Where the program is not on the PATH, its case is skipped for the reason given. */
  static PeerProcess start(List<String> command, Duration silenceTimeout, SkipReason ifAbsent)
      throws ForkFailure {
    try {
      return new PeerProcess(
          new ProcessBuilder(command).redirectErrorStream(true).start(), silenceTimeout);
    } catch (IOException e) {
      throw new ForkFailure(ifAbsent);
    }
  }

  String readLine() throws ForkFailure {
    return await(
        () ->
            Optional.ofNullable(process.inputReader().readLine())
                .orElseThrow(() -> new IOException("it ended early")));
  }

  String ask() throws ForkFailure {
    try {
      process.getOutputStream().write('\n');
      process.getOutputStream().flush();
    } catch (IOException e) {
      throw failure(e.getMessage());
    }
    return readLine();
  }

  /** Closes its input, and returns all that it still writes. */
  String finish() throws ForkFailure {
    return await(
        () -> {
          process.getOutputStream().close();
          return IOUtils.toString(process.inputReader());
        });
  }

  ForkFailure failure(@Nullable String cause) {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
    return new ForkFailure("The other program failed: " + Privacy.scrub(String.valueOf(cause)));
  }

  private String await(Callable<String> reading) throws ForkFailure {
    FutureTask<String> task = new FutureTask<>(reading);
    READERS.execute(task);
    try {
      return task.get(silenceTimeout.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw failure(ForkFailure.silence(silenceTimeout));
    } catch (ExecutionException e) {
      throw failure(requireNonNull(e.getCause()).getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw failure("interrupted");
    }
  }
}
