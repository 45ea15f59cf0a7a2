package rsabench.measure.jmh;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.fork.ForkHost;
import rsabench.fork.Message;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Profile;
import rsabench.measure.plan.WarmUp;
import rsabench.measure.process.ChildProcess;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkLink;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.LiveFork;
import rsabench.measure.run.Session;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.Mode;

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

  private static final Duration START_TIMEOUT = Duration.ofMinutes(2);

  private final JvmSpec jvm;
  private final Path scratch;
  private final List<String> hostFlags;
  private final StartupFlags startupFlags;
  private final Map<Integer, CompletableFuture<Message>> running = new ConcurrentHashMap<>();
  private final Set<Long> knownForks = ConcurrentHashMap.newKeySet();

  /** Held until a new fork has said who it is, so that only one at a time is unidentified. */
  private final Object launchLock = new Object();

  private @Nullable ChildProcess process;
  private @Nullable ForkLink link;
  private int jobs;
  private boolean closed;

  private JmhHost(JvmSpec jvm, Path scratch, List<String> moreFlags) {
    this.hostFlags = Stream.concat(HOST_FLAGS.stream(), moreFlags.stream()).toList();
    this.jvm = jvm;
    this.scratch = scratch;
    this.startupFlags = new StartupFlags(scratch);
  }

  /** A host that ends with the session. JMH reads its own properties from these flags. */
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
  @Override
  public void prepare(Plan plan, Profile profile) {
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
    JmhFork fork;
    synchronized (launchLock) {
      fork = new JmhFork(job, jvm, scratch, ticket -> submit(job, flags, ticket));
    }
    fork.awaitWarm();
    return fork;
  }

  private synchronized HostedJvm submit(ForkJob job, List<String> flags, Path ticket)
      throws IOException {
    CaseId id = job.planned().id();
    CompletableFuture<Message> outcome = new CompletableFuture<>();
    try {
      ForkLink host = link();
      running.put(++jobs, outcome);
      host.send(
          new Message.Job(
              jobs,
              id.benchmark(),
              id.params(),
              JmhOptions.of(job, ticket),
              jvm.flags(flags, Catalog.BUNDLED.has(id)),
              job.planned().metrics()));
    } catch (ForkFailure gone) {
      throw new IOException(ended(gone), gone);
    }
    return new HostedJvm(outcome, requireNonNull(process), knownForks);
  }

  private synchronized void close() {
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
              ticket -> process = jvm.start(hostFlags, scratch, ForkHost.class, ticket));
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
