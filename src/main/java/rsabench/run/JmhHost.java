package rsabench.run;

import java.io.BufferedReader;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.fork.ForkHost;
import rsabench.fork.ResourceProfiler;
import rsabench.fork.TurnProfiler;
import rsabench.fork.Wire;
import rsabench.plan.PlannedCase;
import rsabench.results.CaseId;

/** The process that starts JMH forks for one subject: our side of {@link ForkHost}. */
final class JmhHost implements ForkLauncher, AutoCloseable {
  /** The host only relays results. These flags keep its compiler and collector out of the way. */
  private static final List<String> HOST_FLAGS =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:TieredStopAtLevel=1",
          "-Xms32m",
          "-Xmx512m",
          "-Dsun.misc.unsafe.memory.access=allow");

  private final Subject subject;

  private final Path scratch;
  private final Map<String, CompletableFuture<Void>> running = new ConcurrentHashMap<>();
  private final Set<Long> knownForks = ConcurrentHashMap.newKeySet();
  private @Nullable Process process;
  private boolean closed;

  JmhHost(Subject subject, Path scratch) {
    this.subject = subject;
    this.scratch = scratch;
  }

  @Override
  public LiveFork start(ForkJob job) throws ForkFailure {
    return JmhFork.start(this, job, scratch);
  }

  /** Hands the host a job. The future completes when the job has ended, well or not. */
  synchronized CompletableFuture<Void> submit(String name, ForkJob job, int port)
      throws IOException {
    CompletableFuture<Void> ended = new CompletableFuture<>();
    DataOutputStream out = new DataOutputStream(process().getOutputStream());
    running.put(name, ended);
    out.writeUTF(name);
    out.writeUTF(job.planned().id().benchmark());
    Wire.writeList(
        out,
        Stream.concat(
                jmhArgs(job, port).stream(),
                job.planned().effort().metered()
                    ? Stream.of("-prof", ResourceProfiler.class.getName())
                    : Stream.empty())
            .toList());
    Wire.writeMap(out, job.planned().id().params());
    Wire.writeList(out, subject.inheritedArgs());
    Wire.writeList(out, subject.addedArgs());
    out.flush();
    return ended;
  }

  void identified(long pid) {
    knownForks.add(pid);
  }

  /** Kills a fork that hung before it could say who it is. */
  synchronized void killUnidentified() {
    if (process != null) {
      process
          .children()
          .filter(child -> !knownForks.contains(child.pid()))
          .forEach(ProcessHandle::destroyForcibly);
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (process != null) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      // Gently first, so that JMH removes its temporary files.
      process.destroy();
      process.onExit().completeOnTimeout(process, 2, TimeUnit.SECONDS).join().destroyForcibly();
    }
  }

  /** The host, started anew if it has died. */
  private Process process() throws IOException {
    if (closed) {
      throw new IOException("the run is stopping");
    }
    if (process == null || !process.isAlive()) {
      List<String> command = subject.command(HOST_FLAGS, scratch, ForkHost.class, scratch);
      Process started = new ProcessBuilder(command).redirectErrorStream(true).start();
      Thread listener = new Thread(() -> listen(started), "host-listener");
      listener.setDaemon(true);
      listener.start();
      process = started;
    }
    return process;
  }

  private void listen(Process host) {
    String lastWords = "";
    try (BufferedReader lines = host.inputReader()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.startsWith(ForkHost.ENDED)) {
          Optional.ofNullable(running.remove(line.substring(ForkHost.ENDED.length())))
              .ifPresent(job -> job.complete(null));
        } else {
          lastWords = line;
        }
      }
    } catch (IOException e) {
      lastWords = e.toString();
    }
    IOException gone = new IOException(("JMH's host process ended. " + lastWords).strip());
    running.values().forEach(job -> job.completeExceptionally(gone));
  }

  private static List<String> jmhArgs(ForkJob job, int port) {
    CaseId id = job.planned().id();
    return List.of(
        "-bm",
        id.mode().label(),
        "-t",
        Integer.toString(id.threads()),
        "-f",
        "1",
        "-wf",
        "0",
        "-wi",
        Integer.toString(job.planned().effort().warmUpIterations()),
        "-w",
        PlannedCase.WARM_UP_ITERATION.toMillis() + "ms",
        "-i",
        Integer.toString(job.turns()),
        "-r",
        PlannedCase.TURN.toMillis() + "ms",
        // JMH's timeout would count the wait for a turn. Ours does not.
        "-to",
        "10000m",
        "-foe",
        "true",
        "-prof",
        TurnProfiler.class.getName() + ":" + port);
  }
}
