package rsabench.run.jmh;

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
import rsabench.catalog.WarmUp;
import rsabench.fork.ForkHost;
import rsabench.fork.Wire;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Profile;
import rsabench.results.Mode;
import rsabench.run.ForkFailure;
import rsabench.run.ForkJob;
import rsabench.run.ForkLauncher;
import rsabench.run.LiveFork;
import rsabench.run.Session;

/** The process that starts JMH forks for one JVM spec: our side of {@link ForkHost}. */
public final class JmhHost implements ForkLauncher {
  private static final int FORKS_THAT_REPAY_AN_ARCHIVE = 16;

  /** The host only relays results. These flags keep its compiler and collector out of the way. */
  private static final List<String> HOST_FLAGS =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:TieredStopAtLevel=1",
          "-Xms32m",
          "-Xmx512m",
          "-Dsun.misc.unsafe.memory.access=allow");

  private final JvmSpec jvm;

  private final Path scratch;
  private final List<String> hostFlags;
  private final StartupFlags startupFlags;
  private final Map<String, CompletableFuture<Void>> running = new ConcurrentHashMap<>();
  private final Set<Long> knownForks = ConcurrentHashMap.newKeySet();

  /** Held until a new fork has said who it is, so that only one at a time is unidentified. */
  private final Object launchLock = new Object();

  private @Nullable Process process;
  private boolean closed;

  private JmhHost(JvmSpec jvm, Path scratch, List<String> moreFlags) {
    this.hostFlags = Stream.concat(HOST_FLAGS.stream(), moreFlags.stream()).toList();
    this.jvm = jvm;
    this.scratch = scratch;
    this.startupFlags = new StartupFlags(scratch);
  }

  /** A host that ends with the session. */
  public static JmhHost open(Session session, JvmSpec jvm) {
    return open(session, jvm, List.of());
  }

  /** With more flags for the host itself, where JMH reads its own properties. */
  public static JmhHost open(Session session, JvmSpec jvm, List<String> hostFlags) {
    JmhHost host = new JmhHost(jvm, session.scratch(), hostFlags);
    session.onClose(host::close);
    return host;
  }

  @Override
  public LiveFork start(ForkJob job) throws ForkFailure {
    return start(job, job.planned().warmsByCount() ? startupFlags.flags() : List.of());
  }

  /** Where enough forks warm by count, runs one unmeasured so that they find its classes ready. */
  public void archiveClasses(Plan plan, Profile profile) {
    List<PlannedCase> users =
        plan.cases().stream()
            .filter(c -> c.warmsByCount() && c.id().mode() != Mode.SINGLE_SHOT)
            .toList();
    if (users.size() * profile.forks() < FORKS_THAT_REPAY_AN_ARCHIVE) {
      return;
    }
    PlannedCase model = users.get(users.size() - 1).withWarmUp(WarmUp.NONE);
    try {
      LiveFork fork = start(ForkJob.of(this, model, 1, 0, 0, null), startupFlags.archiving());
      fork.takeTurn();
      fork.finish();
    } catch (ForkFailure refused) {
      // Not every JVM can archive. Its forks only start a little later.
    }
  }

  private LiveFork start(ForkJob job, List<String> flags) throws ForkFailure {
    JmhFork fork = new JmhFork(this, job, scratch);
    synchronized (launchLock) {
      fork.launch(flags);
    }
    fork.awaitWarm();
    return fork;
  }

  /** Hands the host a job. The future completes when the job has ended, well or not. */
  synchronized CompletableFuture<Void> submit(
      String name, ForkJob job, List<String> flags, int port) throws IOException {
    CompletableFuture<Void> ended = new CompletableFuture<>();
    DataOutputStream out = new DataOutputStream(process().getOutputStream());
    running.put(name, ended);
    out.writeUTF(name);
    out.writeUTF(job.planned().id().benchmark());
    Wire.writeList(out, JmhOptions.of(job, port));
    Wire.writeMap(out, job.planned().id().params());
    Wire.writeList(out, jvm.inheritedArgs());
    Wire.writeList(out, jvm.withArgs(flags).addedArgs());
    Wire.writeList(out, job.planned().metrics());
    out.flush();
    return ended;
  }

  List<String> jvmArgs() {
    return jvm.jvmArgs();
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

  private synchronized void close() {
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
      Process started = jvm.process(hostFlags, scratch, ForkHost.class, scratch).start();
      Thread listener = new Thread(() -> listen(started), "host-listener");
      listener.setDaemon(true);
      listener.start();
      process = started;
    }
    return process;
  }

  private void listen(Process host) {
    String lastLine = "";
    try (BufferedReader lines = host.inputReader()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (line.startsWith(ForkHost.ENDED)) {
          Optional.ofNullable(running.remove(line.substring(ForkHost.ENDED.length())))
              .ifPresent(job -> job.complete(null));
        } else {
          lastLine = line;
        }
      }
    } catch (IOException e) {
      lastLine = e.toString();
    }
    IOException gone = new IOException(("JMH's host process ended. " + lastLine).strip());
    running.values().forEach(job -> job.completeExceptionally(gone));
  }
}
