package rsabench.measure;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import rsabench.measure.code.CodeDiff;
import rsabench.measure.jmh.Calibration;
import rsabench.measure.jmh.JarContents;
import rsabench.measure.jmh.JmhHost;
import rsabench.measure.load.LoadProcess;
import rsabench.measure.load.LoadTarget;
import rsabench.measure.load.LoadTask;
import rsabench.measure.plan.Pace;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.ForkCapacity;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.Machine;
import rsabench.measure.run.Session;
import rsabench.measure.run.YardstickTimer;
import rsabench.results.Sides;
import rsabench.results.run.Environment;

/** All that an experiment starts, times or asks of the machine. Tests put a fake in its place. */
public class Processes {
  private final UnaryOperator<ForkLauncher> withOthers;

  /** The function adds the programs that measure some cases in JMH's place. */
  public Processes(UnaryOperator<ForkLauncher> withOthers) {
    this.withOthers = withOthers;
  }

  public ForkLauncher forks(Session session, JvmSpec jvm, List<String> hostFlags) {
    return withOthers.apply(JmhHost.open(session, jvm, hostFlags));
  }

  public LoadTarget load(Session session, JvmSpec jvm, LoadTask.SetUp setUp, Duration timeout)
      throws ForkFailure {
    return new LoadProcess(session, jvm, setUp, timeout);
  }

  public JarContents contents(JvmSpec jvm, String name) {
    return JarContents.of(jvm, name);
  }

  public Supplier<YardstickTimer> yardsticks() {
    return YardstickTimer.warmed();
  }

  public CodeDiff code(Sides<JvmSpec> sides) throws IOException {
    return new CodeDiff(sides.map(JvmSpec::classPath));
  }

  public Pace pace(JvmSpec jvm, int together) {
    return Calibration.of(jvm, together);
  }

  public ForkCapacity capacity(JvmSpec jvm) {
    return new Machine().capacity(jvm.jvmArgs());
  }

  public Environment environment(String jdk, JvmSpec jvm, Map<String, String> providers) {
    return new Machine().environment(jdk, jvm.jvmArgs(), providers);
  }
}
