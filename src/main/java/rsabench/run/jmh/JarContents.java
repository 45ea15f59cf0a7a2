package rsabench.run.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import rsabench.fork.JarIndex;
import rsabench.plan.Selection;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.JmhVersion;
import rsabench.results.Mode;
import rsabench.results.Secrets;
import rsabench.run.TempFolder;

/** What a jar holds, as its own JMH and JVM report it. */
public record JarContents(
    String jdk, Optional<JmhVersion> jmh, List<DeclaredBenchmark> benchmarks) {
  private static final JmhVersion OLDEST_JMH = new JmhVersion(21);
  private static final List<Mode> PREFERRED =
      List.of(Mode.AVERAGE_TIME, Mode.THROUGHPUT, Mode.SAMPLE_TIME);
  private static final Duration TIMEOUT = Duration.ofMinutes(1);

  public JarContents {
    benchmarks = List.copyOf(benchmarks);
  }

  /** Refuses a JVM that does not start, and a jar that we cannot drive, under this name. */
  public static JarContents of(JvmSpec jvm, String name) {
    Path scratch = null;
    try {
      scratch = TempFolder.create();
      Path index = Files.createTempFile(scratch, "index", null);
      Path log = Files.createTempFile(scratch, "log", null);
      Process process =
          jvm.process(jvm.jvmArgs(), scratch, JarIndex.class, index)
              .redirectOutput(log.toFile())
              .start();
      process.onExit().completeOnTimeout(process, TIMEOUT.toSeconds(), TimeUnit.SECONDS).join();
      if (process.isAlive()) {
        process.destroyForcibly();
        throw new BadInputException(
            name + " did not start within a minute. Check its Java and its flags.");
      }
      if (process.exitValue() == JarIndex.NOT_JMH) {
        throw new BadInputException(
            name
                + " is not a JMH jar. Give the self-contained jar that holds both JMH and the"
                + " benchmarks, usually target/benchmarks.jar.");
      }
      if (process.exitValue() != 0 || Files.size(index) == 0) {
        throw new BadInputException(
            name + " cannot start: " + Secrets.mask(firstLines(log), jvm.jvmArgs()));
      }
      return read(index, name);
    } catch (IOException e) {
      throw new BadInputException(name + " cannot start: " + e.getMessage() + ".", e);
    } finally {
      FileUtils.deleteQuietly(scratch == null ? null : scratch.toFile());
    }
  }

  private static String firstLines(Path log) throws IOException {
    return new String(Files.readAllBytes(log), UTF_8)
        .lines()
        .filter(line -> !line.isBlank() && !line.contains("Picked up "))
        .limit(3)
        .collect(Collectors.joining(" "));
  }

  private static JarContents read(Path index, String name) throws IOException {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(index)))) {
      Optional<JmhVersion> jmh = JmhVersion.of(in.readUTF());
      if (jmh.isPresent() && jmh.get().minor() < OLDEST_JMH.minor()) {
        throw new BadInputException(
            name
                + " was built with JMH "
                + jmh.get()
                + ", and a live comparison needs "
                + OLDEST_JMH
                + " or later. Run it with -rf json and compare the files.");
      }
      String jdk = in.readUTF();
      List<DeclaredBenchmark> benchmarks = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        benchmarks.add(DeclaredBenchmark.read(in));
      }
      return new JarContents(jdk, jmh, benchmarks);
    }
  }

  String javaVersion() {
    return jdk.substring(jdk.lastIndexOf(' ') + 1);
  }

  public boolean hasCompilerBlackholes() {
    return jmh.filter(version -> version.hasCompilerBlackholes(javaVersion())).isPresent();
  }

  public boolean has(CaseId id) {
    return benchmarks.stream().anyMatch(each -> each.name().equals(id.benchmark()));
  }

  /** The chosen cases. Every mode but single shots times the same steady work, and is one case. */
  public Map<CaseId, DeclaredBenchmark> cases(Selection selection) {
    Map<CaseId, DeclaredBenchmark> cases = new LinkedHashMap<>();
    for (DeclaredBenchmark declared : benchmarks) {
      if (selection.includes(declared.name())) {
        Map<String, List<String>> values = new HashMap<>(declared.params());
        values.replaceAll(selection::values);
        Mode mode = declared.mode() == Mode.SINGLE_SHOT ? Mode.SINGLE_SHOT : Mode.AVERAGE_TIME;
        Selection.cross(declared.name(), mode, declared.threads(), values)
            .forEach(
                id ->
                    cases.merge(
                        id,
                        declared,
                        BinaryOperator.minBy(
                            Comparator.comparing(each -> PREFERRED.indexOf(each.mode())))));
      }
    }
    return cases;
  }
}
