package rsabench.measure.jmh;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rsabench.fork.ForkHost;
import rsabench.fork.Message;
import rsabench.measure.process.ChildProcess;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkLink;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.ForkJob;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Catalog;

/** A JVM that runs {@link ForkHost}: our side of it. It starts with its first job. */
final class HostProcess {
  private static final Duration START_TIMEOUT = Duration.ofMinutes(2);

  private final JvmSpec jvm;
  private final Path scratch;
  private final List<String> flags;
  private final Map<Integer, CompletableFuture<Message>> running = new ConcurrentHashMap<>();

  private @Nullable ChildProcess process;
  private @Nullable ForkLink link;
  private int jobs;
  private boolean closed;

  HostProcess(JvmSpec jvm, Path scratch, List<String> flags) {
    this.jvm = jvm;
    this.scratch = scratch;
    this.flags = flags;
  }

  /** Hands over a job, whose outcome comes when it ends. The flags are for its fork. */
  synchronized CompletableFuture<Message> submit(
      Message.Task task, ForkJob job, List<String> forkFlags, Path ticket) throws IOException {
    CaseId id = job.planned().id();
    CompletableFuture<Message> outcome = new CompletableFuture<>();
    try {
      ForkLink host = link();
      running.put(++jobs, outcome);
      host.send(
          new Message.Job(
              jobs,
              task,
              id.benchmark(),
              id.params(),
              JmhOptions.of(job, ticket),
              jvm.flags(forkFlags, Catalog.BUNDLED.has(id)),
              job.planned().metrics()));
    } catch (ForkFailure gone) {
      throw new IOException(ended(gone), gone);
    }
    return outcome;
  }

  synchronized List<ProcessHandle> children() {
    return process == null ? List.of() : process.children();
  }

  synchronized void close() {
    closed = true;
    if (process != null) {
      process.close();
    }
  }

  /** The host, started anew if it has died. */
  private ForkLink link() throws ForkFailure {
    if (closed) {
      throw new ForkFailure("The run is stopping.");
    }
    if (link == null) {
      ForkLink started =
          ForkLink.open(
              jvm.withoutSecrets(),
              scratch,
              Map.of(),
              START_TIMEOUT,
              ticket -> process = jvm.start(flags, scratch, ForkHost.class, ticket));
      Thread listener = new Thread(() -> listen(started), "host-listener");
      listener.setDaemon(true);
      listener.start();
      link = started;
    }
    return link;
  }

  private void listen(ForkLink host) {
    String cause;
    try {
      while (true) {
        Message.JobEnded ended = host.receive(Message.JobEnded.class, Duration.ZERO);
        requireNonNull(running.remove(ended.number)).complete(ended.outcome);
      }
    } catch (ForkFailure | BadInputException gone) {
      cause = ended(gone);
    }
    synchronized (this) {
      link = null;
      running.values().forEach(job -> job.complete(new Message.Failure(cause, false, "")));
      running.clear();
    }
  }

  private static String ended(Exception gone) {
    return "JMH's host ended. " + gone.getMessage();
  }
}
