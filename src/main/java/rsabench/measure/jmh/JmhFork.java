package rsabench.measure.jmh;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import rsabench.fork.Message;
import rsabench.fork.Parent;
import rsabench.fork.TurnProfiler;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkLink;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.LiveFork;

/** One JMH fork: our side of {@link TurnProfiler}. */
final class JmhFork implements LiveFork {
  private final ForkJob job;
  private final Path scratch;
  private final Duration timeout;
  private final ForkLink link;
  private final long pid;
  private @Nullable HostedJvm hosted;
  private int turnsTaken;

  /** Hands the job to the host. */
  interface Submission {
    CompletableFuture<Message> submit(Path ticket) throws IOException;
  }

  /** Returns once its JVM is up, before the benchmark's set-up. */
  JmhFork(ForkJob job, JvmSpec jvm, Path scratch, Submission host) throws ForkFailure {
    this.job = job;
    this.scratch = scratch;
    timeout = job.silenceTimeout();
    link =
        ForkLink.open(
            jvm,
            scratch,
            properties(job),
            timeout,
            ticket -> hosted = new HostedJvm(host.submit(ticket)));
    pid = link.receive(Message.Started.class, timeout).pid;
    requireNonNull(hosted).identify(pid);
  }

  @Override
  public OptionalLong pid() {
    return OptionalLong.of(pid);
  }

  void awaitWarm() throws ForkFailure {
    awaitIdle();
    requireNonNull(hosted).noteDescendants();
  }

  @Override
  public void takeTurn() throws ForkFailure {
    link.send(Message.Signal.GO);
    awaitIdle();
    // Without a warm-up, the benchmark's set-up is part of its first turn.
    if (++turnsTaken == 1) {
      requireNonNull(hosted).noteDescendants();
    }
  }

  @Override
  public ForkOutcome.Measured finish() throws ForkFailure {
    try (link) {
      return collect();
    }
  }

  /** Like {@link #finish}, but leaves the JVM alive. */
  ForkOutcome.Measured collect() throws ForkFailure {
    link.send(Message.Signal.GO);
    Map<String, String> notes = link.receive(Message.Notes.class, timeout).byName;
    Message outcome = requireNonNull(hosted).awaitOutcome(timeout, ForkFailure.hang(timeout));
    return ForkResults.measured(
        job.planned().id(), link.expect(Message.Results.class, outcome), notes, scratch);
  }

  void close() {
    link.close();
  }

  private void awaitIdle() throws ForkFailure {
    Message.Signal signal;
    do {
      signal = link.receive(Message.Signal.class, timeout);
    } while (signal == Message.Signal.WARMING);
  }

  private static Map<String, String> properties(ForkJob job) {
    Map<String, String> properties = new HashMap<>();
    properties.put(Parent.SEED_PROPERTY, Long.toString(job.seed()));
    properties.put(Parent.SHARE_PROPERTY, job.keyShare());
    if (job.pauses()) {
      properties.put(TurnProfiler.TURNS_PROPERTY, Integer.toString(job.rounds()));
    }
    properties.put(TurnProfiler.WHOLE_PROPERTY, String.valueOf(job.planned().whole().isPresent()));
    // JMH passes on only the parameters that a benchmark declares.
    job.planned()
        .id()
        .params()
        .forEach((name, value) -> properties.put(Parent.PARAM_PREFIX + name, value));
    return properties;
  }
}
