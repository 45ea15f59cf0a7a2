package rsabench.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import rsabench.measure.process.JvmSpec;

/** The packaged jar, started as a user would start it, in a folder of the test's. */
public record Jar(Process process, Path out, Path err) {
  /** Tags the tests that lean on the JVM's own behaviour, which CI repeats on a second JDK. */
  public static final String EACH_JDK = "each-jdk";

  /** Tags the slow tests against other people's software, which a plain build leaves to CI. */
  public static final String THIRD_PARTY = "third-party";

  public static final Path FILE = Path.of("target", "benchmarks.jar").toAbsolutePath();

  /** The property {@code jar.java} names another JDK's launcher. */
  public static final String JAVA =
      System.getProperty("jar.java", JvmSpec.current().java().toString());

  /** The flags for a test that needs the compiler and the collector as they come. */
  public static final List<String> STOCK = List.of("-Dstock");

  private static final Duration TIMEOUT = Duration.ofMinutes(3);

  public static Jar start(Path folder, List<String> jvmArgs, Object... args) throws IOException {
    return start(folder, Map.of(), jvmArgs, args);
  }

  public static Jar start(
      Path folder, Map<String, String> environment, List<String> jvmArgs, Object... args)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(JAVA);
    // A lock of its own, apart from any real run on this machine.
    command.add("-Djava.io.tmpdir=" + folder);
    // Halves the work of so short a run, but makes its forks warm up by the clock.
    if (!jvmArgs.equals(STOCK)) {
      command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    }
    command.addAll(jvmArgs);
    command.addAll(List.of("-jar", FILE.toString()));
    Arrays.stream(args).map(String::valueOf).forEach(command::add);
    Path out = Files.createTempFile(folder, "out", ".txt");
    Path err = Files.createTempFile(folder, "err", ".txt");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().remove("NO_COLOR");
    builder.environment().putAll(environment);
    return new Jar(
        builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
  }

  public static Outcome run(Path folder, Object... args) throws Exception {
    return start(folder, List.of(), args).finish();
  }

  public Outcome finish() throws Exception {
    try {
      assertThat(process.waitFor(TIMEOUT.toSeconds(), TimeUnit.SECONDS)).as("it ended").isTrue();
    } finally {
      process.destroyForcibly();
    }
    return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
  }

  public static void await(Callable<Boolean> condition) throws Exception {
    Instant deadline = Instant.now().plus(TIMEOUT);
    while (!condition.call()) {
      assertThat(Instant.now()).as("the time while waiting").isBefore(deadline);
      Thread.sleep(50);
    }
  }
}
