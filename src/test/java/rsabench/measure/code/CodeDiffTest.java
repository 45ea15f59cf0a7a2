package rsabench.measure.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.results.Side;
import rsabench.results.Sides;

/** A benchmark is unchanged only if nothing that it could reach has changed. */
class CodeDiffTest {
  private static final String SLOW =
      "public class Slow implements Runnable { public void run() { int n = %d; } }";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "a class on a rare path | class | if (System.nanoTime() == 1) new Slow().run();",
        "a class behind another | class | new Object() { void late() { new Slow(); } };",
        "reflection | class | Class.forName(\"Sl\" + System.getProperty(\"rest\"));",
        "a service file | class | java.util.ServiceLoader.load(Runnable.class).iterator();",
        "a changed service file | service | ",
        "a resource | resource | Bench.class.getResourceAsStream(\"size.txt\");",
        "a native library | resource | System.loadLibrary(\"slow\");",
        "a file beside the jar | none | Bench.class.getProtectionDomain().getCodeSource();",
        "a file beside the class path | none | System.getProperty(\"java.class.path\");",
        "a jar that the manifest adds | library | new Slow().run();"
      })
  void trapIsMeasured(String trap, String changed, String code) throws IOException {
    assertThat(isSame(changed, code == null ? "" : code, trap.equals("a service file")))
        .as(trap)
        .isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "class", "resource", "library"})
  void whatNothingReachesDoesNotCountAndNorDoBuildDates(String changed) throws IOException {
    assertThat(isSame(changed, "java.nio.charset.Charset.defaultCharset();", false)).isTrue();
  }

  @Test
  void reflectionInJmhsOwnLibrariesIsNotTheBenchmarks() throws IOException {
    String parser =
        "package joptsimple; class Parser { Object words ="
            + " java.util.ResourceBundle.getBundle(\"a\"); }";
    for (Side side : Side.values()) {
      compile(
          folder.resolve(side.label()),
          Map.of(
              "Parser",
              parser,
              "Bench",
              "class Bench {}",
              "Slow",
              String.format(Locale.ROOT, SLOW, side.ordinal())));
    }
    try (CodeDiff diff = new CodeDiff(Sides.of(side -> List.of(folder.resolve(side.label()))))) {
      assertThat(diff.isSameFrom(List.of("Bench", "joptsimple.Parser"))).isTrue();
    }
  }

  @Test
  void methodHasChangedOnlyIfItsOwnCodeHas() throws IOException {
    Sides<String> sources =
        new Sides<>(
            "class A { String same() { return \"x\"; } int other() { return 1; } }",
            "class A { long added() { return 99L; }\n\n"
                + " String same() { return \"x\"; } int other() { return 2; } }");
    for (Side side : Side.values()) {
      compile(folder.resolve(side.label()), Map.of("A", sources.get(side)));
    }
    try (CodeDiff diff = new CodeDiff(Sides.of(side -> List.of(folder.resolve(side.label()))))) {
      assertThat(
              Stream.of("A.same", "A.other", "A.added", "java.lang.Math.max").map(diff::hasChanged))
          .containsExactly(false, true, true, false);
    }
  }

  private boolean isSame(String changed, String code, boolean service) throws IOException {
    for (Side side : Side.values()) {
      Path own = folder.resolve(side.label());
      Function<String, Integer> version = part -> changed.equals(part) ? side.ordinal() : 0;
      String bench = "public class Bench { void run() throws Exception { " + code + " } }";
      compile(
          own,
          Map.of(
              "Bench",
              bench,
              "Slow",
              String.format(Locale.ROOT, SLOW, version.apply("class") + version.apply("library"))));
      Map<String, byte[]> files = new HashMap<>();
      try (Stream<Path> all = Files.list(own)) {
        for (Path file : all.filter(each -> each.toString().endsWith(".class")).toList()) {
          files.put(file.getFileName().toString(), Files.readAllBytes(file));
        }
      }
      if (changed.equals("library")) {
        zip(own.resolve("library.jar"), Map.of("Slow.class", files.remove("Slow.class")));
      }
      files.put("size.txt", bytes("" + version.apply("resource")));
      files.put(
          "META-INF/services/java.lang.Runnable",
          bytes(service ? "Slow" : "# " + version.apply("service")));
      files.put(
          "META-INF/MANIFEST.MF", bytes("Class-Path: library.jar\nBuild-Time: " + side + "\n"));
      files.put("META-INF/maven/a/b/pom.properties", bytes("#" + side + "\nversion=1\n"));
      zip(own.resolve("bench.jar"), files);
    }
    try (CodeDiff diff =
        new CodeDiff(Sides.of(side -> List.of(folder.resolve(side.label() + "/bench.jar"))))) {
      return diff.isSameFrom(List.of("Bench"));
    }
  }

  private static void compile(Path out, Map<String, String> sources) throws IOException {
    List<String> args =
        new ArrayList<>(List.of("-proc:none", "-d", Files.createDirectories(out).toString()));
    for (Map.Entry<String, String> each : sources.entrySet()) {
      args.add(Files.writeString(out.resolve(each.getKey() + ".java"), each.getValue()).toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler().run(null, null, null, args.toArray(String[]::new)))
        .isZero();
  }

  private static void zip(Path file, Map<String, byte[]> files) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, byte[]> each : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(each.getKey()));
        zip.write(each.getValue());
      }
    }
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
