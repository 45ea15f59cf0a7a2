package rsabench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.catalog.Benchmark;
import rsabench.document.Column;
import rsabench.document.Figure;
import rsabench.document.Table;

class ArchitectureTest {
  private static final Path FOLDER = Path.of("src", "main", "java", "rsabench");
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("jmh_generated"))
          .importPackages("rsabench");

  /** Each row of the table in the architecture page: a package, and those that it may use. */
  static Stream<Arguments> arrows() throws IOException {
    Pattern name = Pattern.compile("`([\\w.]+)`");
    return Files.readAllLines(Path.of("docs", "architecture.md")).stream()
        .filter(line -> line.matches("\\| `[\\w.]+` \\|.*\\|.*\\|"))
        .map(line -> line.split("\\|"))
        .map(
            cells ->
                Arguments.of(
                    cells[1].replaceAll("[^\\w.]", ""),
                    name.matcher(cells[3]).results().map(r -> r.group(1)).toList()));
  }

  @ParameterizedTest
  @MethodSource("arrows")
  void packageUsesOnlyWhatTheManualAllows(String user, List<String> allowed) {
    List<String> used =
        SOURCE.getPackage("rsabench." + user).getPackageDependenciesFromThisPackage().stream()
            .map(target -> target.getName())
            .filter(target -> target.startsWith("rsabench."))
            .map(target -> target.substring("rsabench.".length()))
            .toList();
    assertThat(used).isSubsetOf(allowed);
  }

  @Test
  void manualListsEveryPackage() throws IOException {
    assertThat(SOURCE.getPackage("rsabench").getSubpackagesInTree())
        .extracting(each -> (Object) each.getName().substring("rsabench.".length()))
        .containsExactlyInAnyOrderElementsOf(arrows().map(row -> row.get()[0]).toList());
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

  @ParameterizedTest
  @ValueSource(strings = {"stats", "document", "plan", "cases", "report", "gate", "render"})
  void generalPackageNamesNoProviderOrAlgorithm(String name) throws IOException {
    for (Path file : sources(FOLDER.resolve(name))) {
      assertThat(Files.readString(file))
          .as(file.toString())
          .doesNotContainPattern("\\b(RSA(?! Bench)|OAEP|PSS|SunRsaSign|BC)\\b");
    }
  }

  @Test
  void onlyTheListsOfLikeThingsHaveOverTwentyFiveFiles() throws IOException {
    Map<String, Long> counts =
        sources(FOLDER).stream()
            .collect(Collectors.groupingBy(ArchitectureTest::packageOf, Collectors.counting()));
    counts.keySet().removeAll(List.of("bench", "crypto", "cli", "results"));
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
