package rsabench.measure.jmh;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import rsabench.analysis.cases.Lists;
import rsabench.fork.ForkFlags;
import rsabench.fork.Message;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Profile;
import rsabench.measure.plan.WarmUp;
import rsabench.measure.process.ChildProcess;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.ForkJob;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.LiveFork;
import rsabench.measure.run.Session;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.Mode;

/** Starts JMH forks for one JVM spec. */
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
  private final Session session;
  private final Path scratch;
  private final HostProcess host;
  private final StartupFlags startupFlags;
  private final Set<Long> knownForks = ConcurrentHashMap.newKeySet();

  /** Shared by the forks that have not yet said who they are. */
  private final ReadWriteLock unidentified = new ReentrantReadWriteLock();

  private JmhHost(JvmSpec jvm, Session session, List<String> moreFlags) {
    this.jvm = jvm;
    this.session = session;
    this.scratch = session.scratch();
    this.host = new HostProcess(jvm, scratch, Lists.concat(HOST_FLAGS, moreFlags));
    this.startupFlags = new StartupFlags(scratch);
  }

  /** A host that ends with the session. JMH reads its own properties from these flags. */
  public static JmhHost open(Session session, JvmSpec jvm, List<String> hostFlags) {
    JmhHost launcher = new JmhHost(jvm, session, hostFlags);
    session.onClose(launcher.host::close);
    return launcher;
  }

  @Override
  public LiveFork start(ForkJob job) throws ForkFailure {
    return start(job, Lists.concat(flags(job), job.flags()));
  }

  @Override
  public List<LiveFork> start(List<ForkJob> mates) throws ForkFailure {
    ForkJob first = mates.get(0);
    Message told;
    // JMH may start a JVM to find out, which is no lost fork.
    unidentified.readLock().lock();
    try {
      told = host.submit(Message.Task.TELL_FLAGS, first, flags(first), scratch).join();
    } catch (IOException e) {
      throw new ForkFailure(String.valueOf(e.getMessage()));
    } finally {
      unidentified.readLock().unlock();
    }
    if (!(told instanceof Message.Flags flags)) {
      throw new ForkFailure("JMH's host cannot tell the flags of a fork.");
    }
    HostProcess shared = new HostProcess(jvm, scratch, flags.all);
    session.onClose(shared::close);
    return new SharedJvm(shared).start(mates, jvm, scratch, flags(first));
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

  private List<String> flags(ForkJob job) {
    CaseId id = job.planned().id();
    if (job.planned().warmsByCount()) {
      return startupFlags.flags();
    }
    // Our own benchmarks declare it, and a single shot may be meant cold.
    return Catalog.BUNDLED.has(id) || id.mode() == Mode.SINGLE_SHOT
        ? List.of()
        : List.of(ForkFlags.PRE_TOUCH);
  }

  private LiveFork start(ForkJob job, List<String> flags) throws ForkFailure {
    JmhFork fork;
    try {
      fork = launch(job, flags);
    } catch (ForkFailure failure) {
      killUnidentified();
      throw failure;
    }
    fork.awaitWarm();
    return fork;
  }

  private JmhFork launch(ForkJob job, List<String> flags) throws ForkFailure {
    unidentified.readLock().lock();
    try {
      JmhFork fork =
          new JmhFork(
              job, jvm, scratch, ticket -> host.submit(Message.Task.FORK, job, flags, ticket));
      fork.pid().ifPresent(knownForks::add);
      return fork;
    } finally {
      unidentified.readLock().unlock();
    }
  }

  /** Ends a fork that hung before it could say who it is, once all the others have said so. */
  private void killUnidentified() {
    unidentified.writeLock().lock();
    try {
      for (ProcessHandle child : host.children()) {
        if (!knownForks.contains(child.pid())) {
          ChildProcess.kill(child);
        }
      }
    } finally {
      unidentified.writeLock().unlock();
    }
  }
}
