package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rsabench.support.Entry;
import rsabench.support.FakeProcesses;
import rsabench.support.Jar;
import rsabench.support.Runs;

/** Runs the examples of the manual and of each command's help, as they are written. */
class ManualIT {
  private static final Pattern EXAMPLE =
      Pattern.compile("(?m)^ +java -jar benchmarks\\.jar((?: [^\\[>\\n]*)?)(?:>.*)?$");
  private static final Pattern LINK =
      Pattern.compile("(?:]\\(|src=\")(?!http)([^)\"#]*)#?([^)\"]*)");

  @TempDir static Path folder;

  /** The files that the examples name. */
  @BeforeAll
  static void layOut() throws IOException {
    Path reference = Path.of("results", "reference");
    PathUtils.copyDirectory(reference, Files.createDirectories(folder.resolve(reference)));
    for (String name : List.of("a", "b", "before", "after", "results")) {
      Entry.write(folder.resolve(name + ".json"), Entry.timed("a.B.c", 1));
    }
    String table = "Benchmark Mode Cnt Score Error Units\nB.c avgt 15 1.500 ± 0.010 ms/op\n\n";
    Files.writeString(
        folder.resolve("comment.md"),
        "Before:\n\n" + table + "After:\n\n" + table.replace("1.500", "1.501"));
    Files.createDirectory(folder.resolve("nightly"));
    for (int day = 1; day <= 9; day++) {
      Entry.write(folder.resolve("nightly/2026-12-0" + day + ".json"), Entry.timed("a.B.c", 1));
    }
    Runs.cubic(folder.resolve("laptop"));
    Runs.cubic(folder.resolve("server"));
  }

  static List<String> examples() throws IOException {
    List<String> texts = new ArrayList<>(List.of(Cli.run("--help").out()));
    RootCommand.COMMANDS.keySet().forEach(name -> texts.add(Cli.run(name, "--help").out()));
    for (Path page : pages()) {
      texts.add(Files.readString(page));
    }
    List<String> examples =
        texts.stream()
            .map(text -> text.replace("\r", "").replace("\\\n", ""))
            // A shell would fill in the date.
            .map(text -> text.replaceAll("\"\\$\\(date [^)]*\\)\"", "2026-12-05"))
            .flatMap(text -> EXAMPLE.matcher(text).results())
            .map(found -> found.group(1).strip())
            .distinct()
            .toList();
    assertThat(examples).hasSizeGreaterThan(20);
    return examples;
  }

  /** One that would measure is planned instead; one that needs the reader's own files is parsed. */
  @ParameterizedTest(name = "[{0}]")
  @MethodSource("examples")
  void exampleWorks(String example) throws Exception {
    List<String> args = new ArrayList<>(List.of((example.isEmpty() ? "run" : example).split(" +")));
    if (Main.isForJmh(args)) {
      args.add("-lp");
      assertThat(Jar.run(folder, args.toArray()).succeeded().out()).isNotBlank();
      return;
    } else if (example.matches(".*(\\.jar|--candidate-java|--java |--pkcs11|--key |shards/).*")) {
      args.addAll(0, example.startsWith("--") ? List.of("run") : List.of());
      assertThatCode(
              () ->
                  RootCommand.parser("", new FakeProcesses())
                      .parseArgs(args.toArray(String[]::new)))
          .doesNotThrowAnyException();
      return;
    } else if (args.get(0).matches("run|reproduce|advise|load|--(?!help|version).*")
        && !args.contains("--from")) {
      args.add("--dry-run");
    }

    // This JVM cannot change its working folder.
    for (int i = 1; i < args.size(); i++) {
      int name = args.get(i).startsWith("--") ? 0 : args.get(i).indexOf('=') + 1;
      Path file = folder.resolve(args.get(i).substring(name).replaceAll("[*|?\"]", "_"));
      if (Files.exists(file) || args.get(i - 1).matches("--out|--junit")) {
        args.set(i, args.get(i).substring(0, name) + file);
      }
    }

    assertThat(Cli.run(args.toArray()).succeeded().out()).isNotBlank();
  }

  @Test
  void everyLinkLeadsSomewhere() throws IOException {
    for (Path page : pages()) {
      assertThat(LINK.matcher(Files.readString(page)).results())
          .allSatisfy(
              link -> {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).exists();
                if (!link.group(2).isEmpty()) {
                  assertThat(Files.readString(target).replace("'", ""))
                      .containsPattern("(?im)^#+ " + link.group(2).replace("-", "\\W+") + "$");
                }
              });
    }
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(
              Stream.of(Path.of("README.md"), Path.of("CONTRIBUTING.md")), docs.sorted())
          .toList();
    }
  }
}
