package rsabench.support;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import rsabench.catalog.Benchmark;
import rsabench.measure.Processes;
import rsabench.measure.code.CodeDiff;
import rsabench.measure.jmh.DeclaredBenchmark;
import rsabench.measure.jmh.JarContents;
import rsabench.measure.load.FakeLoad;
import rsabench.measure.load.LoadTarget;
import rsabench.measure.load.LoadTask;
import rsabench.measure.plan.Pace;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.ForkCapacity;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.Session;
import rsabench.measure.run.YardstickTimer;
import rsabench.results.JmhVersion;
import rsabench.results.Mode;
import rsabench.results.Sides;
import rsabench.results.run.Environment;

/** Stands in for every process, so that any command measures at once. Set what a test needs. */
public final class FakeProcesses extends Processes {
  /** Hears every step of every fork, and may fail it. */
  public FakeLauncher.Step onStep = step -> {};

  public Function<JvmSpec, ForkLauncher> launchers = jvm -> new FakeLauncher(this::step);
  public Pace pace = Pace.USUAL;
  public LongSupplier yardstick = () -> 2_000_000;
  public ForkCapacity capacity = new ForkCapacity(24, 1);
  public List<DeclaredBenchmark> declared =
      new ArrayList<>(
          Arrays.stream(Benchmark.values())
              .map(each -> declared(each.fullName(), List.of()))
              .toList());

  private Session session;

  public FakeProcesses() {
    super(launcher -> launcher);
  }

  public static DeclaredBenchmark declared(String name, List<String> members) {
    return new DeclaredBenchmark(
        name,
        Mode.AVERAGE_TIME,
        Math.max(1, members.size()),
        members,
        false,
        null,
        null,
        1,
        null,
        Map.of());
  }

  /** As Ctrl-C does. The command then waits for the JVM's end, for which an interrupt stands in. */
  public void interrupt(Thread command) {
    session.interrupt();
    Thread end =
        new Thread(
            () -> {
              while (!waitsInSession(command)) {
                LockSupport.parkNanos(1_000_000);
              }
              command.interrupt();
            });
    end.setDaemon(true);
    end.start();
  }

  private static boolean waitsInSession(Thread thread) {
    return Arrays.stream(thread.getStackTrace())
            .dropWhile(frame -> frame.getClassName().equals(Object.class.getName()))
            .limit(1)
            .anyMatch(frame -> frame.getClassName().equals(Session.class.getName()))
        && thread.getState() == Thread.State.TIMED_WAITING;
  }

  @Override
  public ForkLauncher forks(Session run, JvmSpec jvm, List<String> hostFlags) {
    session = run;
    return launchers.apply(jvm);
  }

  @Override
  public LoadTarget load(Session run, JvmSpec jvm, LoadTask.SetUp setUp, Duration timeout)
      throws ForkFailure {
    session = run;
    return FakeLoad.start(setUp.id(), this::step);
  }

  @Override
  public JarContents contents(JvmSpec jvm, String name) {
    return new JarContents("Test JDK 17", Optional.of(new JmhVersion(37)), declared);
  }

  @Override
  public Supplier<YardstickTimer> yardsticks() {
    return () ->
        new YardstickTimer(
            () -> {
              try {
                step("yardstick");
              } catch (ForkFailure notAFork) {
                // A test that fails every step means those of forks.
              }
              return yardstick.getAsLong();
            });
  }

  @Override
  public CodeDiff code(Sides<JvmSpec> sides) throws IOException {
    return new CodeDiff(sides.map(jvm -> List.of()));
  }

  @Override
  public Pace pace(JvmSpec jvm, int together) {
    return pace;
  }

  @Override
  public ForkCapacity capacity(JvmSpec jvm) {
    return capacity;
  }

  @Override
  public Environment environment(String jdk, JvmSpec jvm, Map<String, String> providers) {
    Environment fake = Runs.MACHINE;
    return new Environment(
        fake.cpu(),
        fake.cpuModel(),
        fake.cores(),
        null,
        fake.memoryBytes(),
        fake.os(),
        fake.jdk(),
        jvm.jvmArgs(),
        providers);
  }

  private void step(String step) throws ForkFailure {
    onStep.take(step);
  }
}
