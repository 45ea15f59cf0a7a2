package rsabench.run;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;

/**
 * The code and the JVM that forks run on.
 *
 * @param jvmArgs go before the flags in a benchmark's annotations, as under JMH's own main
 */
public record Subject(Path java, String classPath, List<String> jvmArgs) {
  public Subject {
    jvmArgs = List.copyOf(jvmArgs);
  }

  /** This jar, on this JVM, with the flags that it was started with. */
  public static Subject current() {
    return new Subject(
        Path.of(System.getProperty("java.home"), "bin", "java"),
        System.getProperty("java.class.path"),
        ManagementFactory.getRuntimeMXBean().getInputArguments());
  }
}
