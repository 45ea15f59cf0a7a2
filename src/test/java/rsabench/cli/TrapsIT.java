package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import joptsimple.OptionParser;
import org.apache.commons.math3.util.FastMath;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.runner.Runner;
import rsabench.support.Jar;
import rsabench.support.Outcome;

/**
 * Slowdowns that the first call of a benchmark does not show, and that must not pass as unchanged.
 */
@Tag("slow")
class TrapsIT {
  /** Each gives the milliseconds to sleep, in every call but the first. */
  private static final Map<String, String> DELAYS =
      Map.of(
          "Untouched", "2",
          "LateClass", "new Delay().getAsInt()",
          "Reflection",
              "((IntSupplier)"
                  + " Class.forName(\"shop.\".concat(\"Del\").concat(\"ay\")).getConstructor().newInstance()).getAsInt()",
          "Service", "java.util.ServiceLoader.load(Pause.class).iterator().next().getAsInt()",
          "Resource", "getClass().getResourceAsStream(\"/delay.bin\").read()",
          "Outside",
              "Files.readAllBytes(Path.of(getClass().getProtectionDomain().getCodeSource().getLocation().toURI()).resolveSibling(\"beside.bin\"))[0]");

  private static final String IMPORTS =
      "package shop; import java.nio.file.*; import java.util.function.*; import"
          + " org.openjdk.jmh.annotations.*;";

  @TempDir Path folder;

  @Test
  void eachIsSlowerAndWhatNothingReachesIsUnchanged() throws Exception {
    build("baseline", 2, "Delay");
    build("candidate", 100, "Delay");

    assertThat(verdicts("shop"))
        .isEqualTo(
            Map.of(
                "Untouched",
                "unchanged",
                "LateClass",
                "slower",
                "Reflection",
                "slower",
                "Service",
                "slower",
                "Resource",
                "slower",
                "Outside",
                "slower"));
  }

  @Test
  void soIsAServiceFileThatNamesAnotherClass() throws Exception {
    build("baseline", 2, "Delay");
    build("candidate", 2, "Long");

    assertThat(verdicts("shop.Service")).isEqualTo(Map.of("Service", "slower"));
  }

  private Map<String, String> verdicts(String only) throws Exception {
    Outcome outcome =
        Jar.run(
            folder,
            "compare",
            "baseline/bench.jar",
            "candidate/bench.jar",
            "--only",
            only,
            "--no-explain",
            "--format=json");
    assertThat(outcome.code()).as(outcome.err()).isEqualTo(1);
    Map<String, String> verdicts = new TreeMap<>();
    outcome
        .cases()
        .forEach(
            each ->
                verdicts.put(
                    each.text("benchmark").split("\\.", -1)[1],
                    each.get("unchanged").value().equals(true)
                        ? "unchanged"
                        : each.text("verdict")));
    return verdicts;
  }

  private void build(String side, int millis, String service) throws IOException {
    Path classes = Files.createDirectories(folder.resolve(side + "/classes"));
    Map<String, String> sources = new TreeMap<>();
    sources.put("Pause", "public interface Pause extends IntSupplier {}");
    Map.of("Delay", millis, "Long", 100)
        .forEach(
            (name, time) ->
                sources.put(
                    name,
                    "public class "
                        + name
                        + " implements Pause { public int getAsInt() { return "
                        + time
                        + "; } }"));
    DELAYS.forEach(
        (name, delay) ->
            sources.put(
                name,
                "@State(Scope.Thread) @BenchmarkMode(Mode.SingleShotTime) @Warmup(iterations = 2)"
                    + " @Measurement(iterations = 3) public class "
                    + name
                    + " { int calls; @Benchmark public void run() throws Exception { if (calls++ >"
                    + " 0) Thread.sleep("
                    + delay
                    + "); } }"));
    List<String> args =
        new ArrayList<>(
            List.of(
                "-processor",
                "org.openjdk.jmh.generators.BenchmarkProcessor",
                "-d",
                classes.toString(),
                "-s",
                folder.resolve(side).toString()));
    for (Map.Entry<String, String> each : sources.entrySet()) {
      args.add(
          Files.writeString(
                  classes.resolveSibling(each.getKey() + ".java"), IMPORTS + each.getValue())
              .toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler().run(null, null, null, args.toArray(String[]::new)))
        .isZero();
    Files.writeString(
        Files.createDirectories(classes.resolve("META-INF/services")).resolve("shop.Pause"),
        "shop." + service);
    Files.write(classes.resolve("delay.bin"), new byte[] {(byte) millis});
    Files.write(classes.resolveSibling("beside.bin"), new byte[] {(byte) millis});
    pack(classes);
  }

  /** With JMH and its two libraries on the jar's own class path. */
  private static void pack(Path classes) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    manifest
        .getMainAttributes()
        .putValue(
            "Class-Path",
            Stream.of(Runner.class, OptionParser.class, FastMath.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation().toString())
                .collect(Collectors.joining(" ")));
    try (JarOutputStream jar =
            new JarOutputStream(
                Files.newOutputStream(classes.resolveSibling("bench.jar")), manifest);
        Stream<Path> all = Files.walk(classes)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        jar.putNextEntry(new JarEntry(classes.relativize(file).toString().replace('\\', '/')));
        Files.copy(file, jar);
      }
    }
  }
}
