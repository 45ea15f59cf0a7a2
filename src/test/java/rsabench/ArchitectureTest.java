package rsabench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("jmh_generated"))
          .importPackages("rsabench");

  /** Each row of the table in the architecture page: a package, and those that it may use. */
  static Stream<Arguments> arrows() throws IOException {
    Pattern name = Pattern.compile("`(\\w+)`");
    return Files.readAllLines(Path.of("docs", "architecture.md")).stream()
        .filter(line -> line.matches("\\| `\\w+` \\|.*\\|.*\\|"))
        .map(line -> line.split("\\|"))
        .map(
            cells ->
                Arguments.of(
                    cells[1].replaceAll("\\W", ""),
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
    assertThat(SOURCE.getPackage("rsabench").getSubpackages())
        .extracting(each -> (Object) each.getRelativeName())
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
            "rsabench.fork", "java..", "org.openjdk.jmh..", "com.sun.management", "org.jspecify..")
        .check(SOURCE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"stats", "document", "plan", "analysis", "render"})
  void generalPackageNamesNoProviderOrAlgorithm(String name) throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src", "main", "java", "rsabench", name))) {
      for (Path file : files.toList()) {
        assertThat(Files.readString(file))
            .as(file.toString())
            .doesNotContainPattern("\\b(RSA|OAEP|PSS|SunRsaSign|BC)\\b");
      }
    }
  }
}
