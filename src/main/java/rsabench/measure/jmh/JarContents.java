package rsabench.measure.jmh;

import static rsabench.results.BadInputException.refusal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import rsabench.fork.JarIndex;
import rsabench.fork.Message;
import rsabench.measure.plan.Selection;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkLink;
import rsabench.measure.process.JavaModules;
import rsabench.measure.process.JvmSpec;
import rsabench.measure.process.TempFolder;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.JmhVersion;
import rsabench.results.Mode;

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
    Message.Index index = index(jvm.withoutSecrets(), name);
    if (index.jmhVersion == null) {
      throw refusal("process/not-jmh", name);
    }
    Optional<JmhVersion> jmh = JmhVersion.of(index.jmhVersion);
    if (jmh.isPresent() && jmh.get().minor() < OLDEST_JMH.minor()) {
      throw refusal("process/old-jmh", name, jmh.get(), OLDEST_JMH);
    }
    return new JarContents(
        index.jdk, jmh, index.benchmarks.stream().map(DeclaredBenchmark::of).toList());
  }

  private static Message.Index index(JvmSpec jvm, String name) {
    if (!jvm.java().equals(JvmSpec.current().java())) {
      JavaModules.requireIn(jvm.java(), name);
    }
    Path scratch = TempFolder.create();
    List<String> flags = jvm.flags(List.of(), false).resolve();
    try (ForkLink link =
        ForkLink.open(
            jvm,
            scratch,
            Map.of(),
            TIMEOUT,
            ticket -> jvm.start(flags, scratch, JarIndex.class, ticket))) {
      return link.receive(Message.Index.class, TIMEOUT);
    } catch (ForkFailure e) {
      throw new BadInputException(name + " cannot start. " + e.getMessage(), e);
    } finally {
      FileUtils.deleteQuietly(scratch.toFile());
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
        for (Map.Entry<String, List<String>> param : values.entrySet()) {
          if (param.getValue().isEmpty()) {
            throw refusal("process/no-default", declared.name(), param.getKey());
          }
        }
        Mode mode = declared.mode() == Mode.SINGLE_SHOT ? Mode.SINGLE_SHOT : Mode.AVERAGE_TIME;
        for (CaseId id : Selection.cross(declared.name(), mode, declared.threads(), values)) {
          DeclaredBenchmark other = cases.get(id);
          if (other == null
              || PREFERRED.indexOf(declared.mode()) < PREFERRED.indexOf(other.mode())) {
            cases.put(id, declared);
          }
        }
      }
    }
    return cases;
  }
}
