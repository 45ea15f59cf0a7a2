package rsabench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rsabench.catalog.Benchmark;
import rsabench.output.document.Column;
import rsabench.output.document.Figure;
import rsabench.output.document.Table;

class ArchitectureTest {
  private static final Path FOLDER = Path.of("src", "main", "java", "rsabench");
  private static final Path TEMPLATES = Path.of("src", "main", "resources", "rsabench", "text");
  private static final Pattern STUDY_WORDS =
      Pattern.compile(
          "\\b(RSA(?! Bench)|OAEP|PSS|ECDSA|Ed25519|SunRsaSign|BC|Bouncy|ACCP|Conscrypt|PKCS)\\b");
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("jmh_generated"))
          .importPackages("rsabench");

  private static final List<String> TOOLKIT =
      List.of("measure", "fork", "analysis", "output", "results", "text");

  /** The tree in the architecture page, from the top down. */
  private static List<String> tree() throws IOException {
    return Files.readAllLines(Path.of("docs", "architecture.md")).stream()
        .filter(line -> line.matches("    [a-z]+ {2,}\\S.*"))
        .map(line -> line.strip().split(" ")[0])
        .toList();
  }

  @Test
  void manualShowsEveryPackage() throws IOException {
    JavaPackage root = SOURCE.getPackage("rsabench");
    assertThat(root.getSubpackages())
        .extracting(JavaPackage::getRelativeName)
        .containsExactlyInAnyOrderElementsOf(tree());
    List<String> page = Files.readAllLines(Path.of("docs", "architecture.md"));
    for (JavaPackage top : root.getSubpackages()) {
      for (JavaPackage below : top.getSubpackagesInTree()) {
        assertThat(page)
            .as(below.getName())
            .anyMatch(
                line ->
                    line.matches(
                        "    "
                            + top.getRelativeName()
                            + " .*\\b"
                            + below.getRelativeName()
                            + "\\b.*"));
      }
    }
  }

  @Test
  void packageUsesOnlyThoseBelowIt() throws IOException {
    List<String> tree = tree();
    assertThat(tree).endsWith(TOOLKIT.toArray(String[]::new));
    for (int i = 1; i < tree.size(); i++) {
      noClasses()
          .that()
          .resideInAPackage("rsabench." + tree.get(i) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(
              tree.subList(0, i).stream()
                  .map(above -> "rsabench." + above + "..")
                  .toArray(String[]::new))
          .check(SOURCE);
    }
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("rsabench.(**)").should().beFreeOfCycles().check(SOURCE);
  }

  @Test
  void noAnalysisWritesAFormat() {
    noClasses()
        .that()
        .resideOutsideOfPackages("rsabench.cli..", "rsabench.output..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "rsabench.output.render", "rsabench.output.chart", "rsabench.output.folder")
        .check(SOURCE);
  }

  @Test
  void onlyOneClassStartsProcesses() {
    assertThat(
            SOURCE.stream()
                .filter(
                    each ->
                        each.getDirectDependenciesFromSelf().stream()
                            .anyMatch(
                                use -> use.getTargetClass().isEquivalentTo(ProcessBuilder.class))))
        .extracting(each -> each.getSimpleName())
        .containsExactly("ChildProcess");
  }

  @Test
  void codeInOtherPeoplesJarsNeedsOnlyJmh() {
    classes()
        .that()
        .resideInAPackage("rsabench.fork")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "rsabench.fork",
            "java..",
            "javax.management",
            "org.openjdk.jmh..",
            "com.sun.management",
            "org.jspecify..")
        .check(SOURCE);
  }

  /** A reader of another tool's format knows that tool's words. */
  @Test
  void toolkitNamesNoProviderOrAlgorithm() throws IOException {
    Pattern topic = Pattern.compile("\"([a-z-]+)/");
    Set<Path> files = new HashSet<>();
    for (Path file : sources(FOLDER)) {
      if (TOOLKIT.contains(FOLDER.relativize(file).getName(0).toString())
          && !file.getFileName().toString().matches("(Openssl|Bssl|Speed).*")) {
        files.add(file);
        topic
            .matcher(Files.readString(file))
            .results()
            .map(key -> TEMPLATES.resolve(key.group(1) + ".mustache"))
            .filter(Files::exists)
            .forEach(files::add);
      }
    }
    for (Path file : files) {
      assertThat(STUDY_WORDS.matcher(Files.readString(file)).results().map(MatchResult::group))
          .as(file.toString())
          .isEmpty();
    }
  }

  @Test
  void onlyTheBenchmarksHaveOverTwentyFiveFiles() throws IOException {
    Map<String, Long> counts =
        sources(FOLDER).stream()
            .collect(Collectors.groupingBy(ArchitectureTest::packageOf, Collectors.counting()));
    counts.remove("bench");
    assertThat(counts)
        .isNotEmpty()
        .allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(25));
  }

  @Test
  void onlyTheCatalogueSpellsOutABenchmark() throws IOException {
    String[] names =
        Arrays.stream(Benchmark.values())
            .map(each -> each.fullName().replaceAll("rsabench.bench.(\\w+).*", "\"$1"))
            .flatMap(name -> Stream.of(name + ".", name + "\""))
            .toArray(String[]::new);
    for (Path file : sources(FOLDER)) {
      if (!List.of("catalog", "bench").contains(packageOf(file))) {
        assertThat(Files.readString(file))
            .as(file.toString())
            .doesNotContain(names)
            .doesNotContain("\"rsabench.bench.");
      }
    }
  }

  @Test
  void onlyTheBuildersMakeTablesAndCharts() {
    assertThat(
            Stream.of(Table.class, Column.class, Figure.class)
                .flatMap(type -> SOURCE.get(type).getConstructorCallsToSelf().stream())
                .map(call -> call.getOriginOwner().getSimpleName()))
        .containsOnly("TableBuilder", "ChartBuilder");
  }

  /** Java files alone, since a file manager or an editor may leave others among them. */
  private static List<Path> sources(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.getFileName().toString().matches("[^.]+\\.java")).toList();
    }
  }

  private static String packageOf(Path file) {
    return FOLDER.relativize(file.getParent()).toString();
  }
}
