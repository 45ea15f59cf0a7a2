package rsabench.results.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.cli.Cli;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunKind;
import rsabench.support.Json;

/** Small real runs, as each released version of the format stored them. */
class ReleasedFormatsTest {
  private static final Path VERSION_1 = Path.of("src", "test", "resources", "version-1");

  @ParameterizedTest
  @ValueSource(
      strings = {"finished", "unfinished", "08a2ba6-suite", "pair/baseline", "pair/candidate"})
  void everyStoredCaseOpensWithItsForksAndScore(String name) throws IOException {
    List<Json> stored = Json.read(VERSION_1.resolve(name).resolve("jmh.json")).items();
    List<Json> read = Cli.cases(VERSION_1.resolve(name));
    assertThat(read).isNotEmpty().hasSameSizeAs(stored);
    for (int i = 0; i < stored.size(); i++) {
      assertThat(read.get(i).number("forks")).isEqualTo(stored.get(i).number("forks"));
      assertThat(read.get(i).number("mean"))
          .isCloseTo(stored.get(i).get("primaryMetric").number("score"), withinPercentage(1e-7));
      assertThat(read.get(i).get("secondary").map().keySet())
          .isEqualTo(stored.get(i).get("secondaryMetrics").map().keySet());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "src/test/resources/version-1/finished, SUITES",
    "src/test/resources/version-1/pair/baseline, COMPARISON",
    "src/test/resources/version-1/load, LOAD",
    "src/test/resources/version-1/08a2ba6-papers, PAPERS"
  })
  void runFromBeforeKindsWereStoredStillHasOne(Path stored, RunKind kind) {
    assertThat(new RunFolder(stored).read().run().kind()).isEqualTo(kind);
    assertThat(Cli.cases(stored)).isNotEmpty();
  }

  @Test
  void runWithEveryFieldIsWrittenAsItWasReadWithItsKind(@TempDir Path copy) throws IOException {
    Path stored = VERSION_1.resolve("every-field");
    ResultSet read = new RunFolder(stored).read();

    new RunFolder(copy).save(read.run(), read.measurements());

    for (String name : List.of("run.json", "jmh.json")) {
      assertThat(Files.readString(copy.resolve(name)).replace("  \"kind\" : \"comparison\",\n", ""))
          .isEqualToNormalizingNewlines(Files.readString(stored.resolve(name)));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"seed\"|\"sown\"|\"seed\": expected a whole number, but it is missing",
        "\"cores\" : 2|\"cores\" : \"two\"|\"environment\", \"cores\": expected a whole number",
        "\"done\"|\"gone\"|\"cases\" item 1, \"status\": expected pending or done",
        "[[0],|[[1],|\"groups\": expected a whole number from 0 to 0",
        "\"threshold\"|\"limit\"|\"threshold\": expected a share such as 0.05",
        "\"version\" : 1|\"version\" : 2|format version 2"
      })
  void damagedFieldIsNamed(String whole, String damaged, String message, @TempDir Path copy)
      throws IOException {
    String text = Files.readString(VERSION_1.resolve("every-field/run.json"));
    Files.writeString(copy.resolve("run.json"), text.replace(whole, damaged));

    Cli.run("report", copy).assertRefused("run.json", message);
  }

  @Test
  void unfinishedRunKeepsWhatItSkippedAndWhatItLacks() {
    assertThat(Cli.report(VERSION_1.resolve("unfinished")).words())
        .contains("The run is unfinished", "bits=400");
  }

  @Test
  void twoSidesAreStillAPair() {
    Json comparison =
        Cli.run(
                "compare",
                VERSION_1.resolve("pair/baseline"),
                VERSION_1.resolve("pair/candidate"),
                "--format",
                "json")
            .succeeded()
            .json();
    assertThat(comparison.get("paired").value()).isEqualTo(true);
    assertThat(comparison.get("cases").items().get(0).text("verdict")).isEqualTo("same");
  }

  @Test
  void folderThatAComparisonWasStartedInIsNotGivenAsItsSidesRevision(@TempDir Path copy)
      throws IOException {
    Path stored = VERSION_1.resolve("every-field");
    Files.copy(stored.resolve("jmh.json"), copy.resolve("jmh.json"));
    Files.writeString(
        copy.resolve("run.json"),
        Files.readString(stored.resolve("run.json"))
            .replace("\"revision\" : null", "\"revision\" : \"abcdef0\""));

    assertThat(new RunFolder(copy).read().run().request().origin().revision()).isEqualTo("abcdef0");
    assertThat(Cli.report(copy, "--format", "md").out())
        .contains("Subject")
        .doesNotContain("Revision");
  }
}
