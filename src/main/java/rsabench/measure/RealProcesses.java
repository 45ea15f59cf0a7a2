package rsabench.measure;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import rsabench.measure.jmh.JarContents;
import rsabench.measure.jmh.JmhHost;
import rsabench.measure.load.LoadProcess;
import rsabench.measure.load.LoadTarget;
import rsabench.measure.load.LoadTask;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.ForkCapacity;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.Machine;
import rsabench.measure.run.Session;
import rsabench.measure.run.YardstickTimer;
import rsabench.results.run.Environment;

/**
 * JVMs on this machine.
 *
 * @param withOthers adds the programs that measure some cases in JMH's place
 */
public record RealProcesses(UnaryOperator<ForkLauncher> withOthers) implements Processes {
  @Override
  public ForkLauncher forks(Session session, JvmSpec jvm, List<String> hostFlags) {
    return withOthers.apply(JmhHost.open(session, jvm, hostFlags));
  }

  @Override
  public LoadTarget load(Session session, JvmSpec jvm, LoadTask.SetUp setUp, Duration timeout)
      throws ForkFailure {
    return new LoadProcess(session, jvm, setUp, timeout);
  }

  @Override
  public JarContents contents(JvmSpec jvm, String name) {
    return JarContents.of(jvm, name);
  }

  @Override
  public Supplier<YardstickTimer> yardsticks() {
    return YardstickTimer.warmed();
  }

  @Override
  public ForkCapacity capacity(JvmSpec jvm) {
    return new Machine().capacity(jvm.jvmArgs());
  }

  @Override
  public Environment environment(String jdk, JvmSpec jvm, Map<String, String> providers) {
    return new Machine().environment(jdk, jvm.jvmArgs(), providers);
  }
}
