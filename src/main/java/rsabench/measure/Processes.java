package rsabench.measure;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import rsabench.measure.jmh.JarContents;
import rsabench.measure.load.LoadTarget;
import rsabench.measure.load.LoadTask;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.run.ForkCapacity;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.Session;
import rsabench.measure.run.YardstickTimer;
import rsabench.results.run.Environment;

/** All that an experiment starts, times or asks of the machine. Tests put a fake in its place. */
public interface Processes {
  /** The host's flags are where JMH reads its own properties. */
  ForkLauncher forks(Session session, JvmSpec jvm, List<String> hostFlags);

  /** Returns once the case is set up and checked. */
  LoadTarget load(Session session, JvmSpec jvm, LoadTask.SetUp setUp, Duration timeout)
      throws ForkFailure;

  /** Refuses a JVM that does not start, and a jar that we cannot drive, under this name. */
  JarContents contents(JvmSpec jvm, String name);

  /** Gives a timer for each group. */
  Supplier<YardstickTimer> yardsticks();

  ForkCapacity capacity(JvmSpec jvm);

  /** This machine, with the JDK and the flags that forks run on. */
  Environment environment(String jdk, JvmSpec jvm, Map<String, String> providers);
}
