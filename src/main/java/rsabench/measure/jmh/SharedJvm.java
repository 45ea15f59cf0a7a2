package rsabench.measure.jmh;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import rsabench.fork.Message;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.LiveFork;
import rsabench.results.run.CaseStatus;

/** One JVM in which several cases are a fork each. It ends with the last, or when one fails. */
final class SharedJvm {
  private final HostProcess process;
  private final List<JmhFork> forks = new ArrayList<>();
  private final AtomicInteger unfinished = new AtomicInteger();

  SharedJvm(HostProcess process) {
    this.process = process;
  }

  /** Returns once all are warm. The flags are those of the process, for their records. */
  List<LiveFork> start(List<ForkJob> mates, JvmSpec jvm, Path scratch, List<String> flags)
      throws ForkFailure {
    unfinished.set(mates.size());
    try {
      for (ForkJob job : mates) {
        forks.add(new JmhFork(job, jvm, scratch, ticket -> submit(job, flags, ticket)));
      }
      for (JmhFork fork : forks) {
        fork.awaitWarm();
      }
    } catch (ForkFailure failure) {
      close();
      throw failure;
    }
    return forks.stream().<LiveFork>map(Mate::new).toList();
  }

  private CompletableFuture<Message> submit(ForkJob job, List<String> flags, Path ticket)
      throws IOException {
    CompletableFuture<Message> outcome = process.submit(Message.Task.RUN_HERE, job, flags, ticket);
    // A failed case does not close its link, as it would by ending a JVM of its own.
    return outcome.whenCompleteAsync(
        (message, unused) -> {
          if (message instanceof Message.Failure) {
            process.close();
          }
        });
  }

  private void close() {
    process.close();
    forks.forEach(JmhFork::close);
  }

  private final class Mate implements LiveFork {
    private final JmhFork fork;

    Mate(JmhFork fork) {
      this.fork = fork;
    }

    @Override
    public OptionalLong pid() {
      return fork.pid();
    }

    @Override
    public void takeTurn() throws ForkFailure {
      fork.takeTurn();
    }

    @Override
    public ForkOutcome.Measured finish() throws ForkFailure {
      ForkOutcome.Measured measured = fork.collect();
      if (unfinished.decrementAndGet() == 0) {
        close();
      }
      Map<String, String> notes = new HashMap<>(measured.notes());
      notes.put(CaseStatus.SHARED_JVM, "true");
      return new ForkOutcome.Measured(measured.measurement(), notes);
    }
  }
}
