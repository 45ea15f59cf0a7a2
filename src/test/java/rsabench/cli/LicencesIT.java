package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LicencesIT {
  private static final String FOLDER = "META-INF/licenses/";

  /** Those whose text is in another library's folder, as THIRD-PARTY.md says. */
  private static final Map<String, String> ELSEWHERE =
      Map.of("jopt-simple", "jmh-core", "jfreechart", "jna-jpms", "oshi-common", "oshi-core");

  @Test
  void jarHasOurLicenceAndThatOfEveryLibrary() throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of("target", "benchmarks.jar"))) {
      assertThat(Files.readString(jar.getPath("LICENSE")))
          .isEqualTo(Files.readString(Path.of("LICENSE")));
      List<MatchResult> libraries =
          Pattern.compile("(?m)^ +(\\(.*)\\([\\w.-]+:([\\w.-]+):")
              .matcher(Files.readString(jar.getPath(FOLDER + "LIBRARIES.txt")))
              .results()
              .toList();

      assertThat(libraries)
          .extracting(each -> each.group(2))
          .contains("jmh-core", "pdfbox", "conscrypt-openjdk-uber");
      assertThat(libraries)
          .filteredOn(each -> !each.group(1).matches("\\([^)]*Apache.*"))
          .allSatisfy(
              each ->
                  assertThat(
                          jar.getPath(
                              FOLDER + ELSEWHERE.getOrDefault(each.group(2), each.group(2))))
                      .isNotEmptyDirectory());
      assertThat(
              Files.readString(jar.getPath("META-INF/THIRD-PARTY.md"))
                  .lines()
                  .filter(line -> line.matches("\\|.*\\| `.*` \\|")))
          .isNotEmpty()
          .allSatisfy(
              line -> assertThat(jar.getPath(FOLDER + line.split("`")[1])).isNotEmptyFile());
    }
  }

  @Test
  void listNamesEveryLibraryThatDeclaresItselfInTheJar() throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of("target", "benchmarks.jar"));
        Stream<Path> files = Files.walk(jar.getPath("META-INF/maven"))) {
      String list = Files.readString(jar.getPath(FOLDER + "LIBRARIES.txt"));

      assertThat(
              files
                  .filter(file -> file.endsWith("pom.properties"))
                  .map(file -> file.getName(2) + ":" + file.getName(3) + ":")
                  .filter(library -> !library.startsWith("rsabench:")))
          .hasSizeGreaterThan(10)
          .allSatisfy(library -> assertThat(list).contains(library));
    }
  }
}
