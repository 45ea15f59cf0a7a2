package rsabench.results.read.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.cli.Cli;
import rsabench.results.read.InputLimits;
import rsabench.support.Entry;
import rsabench.support.Json;

class JmhJsonTest {
  private static final String CLEAN =
      Entry.json(Entry.timed("a.B.café", 1.5, 2.5).param("size", 10)).replace(",", ",\n");

  @TempDir Path folder;

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("in.json"), text);
  }

  @Test
  void histogramCountsAreWeights() throws IOException {
    Json read =
        Cli.cases(
                file(
                    Entry.json(
                        new Entry("a.B.c", "sample", "ms/op")
                            .histogram("[[[[1.0,99],[101.0,1]]]]"))))
            .get(0);

    assertThat(Stream.of("n", "mean", "median", "sd", "min", "max").map(read::number))
        .containsExactly(100.0, 2.0, 1.0, 10.0, 1.0, 101.0);
  }

  @Test
  void scoreStaysAndTheUnknownIsNeverZero() throws IOException {
    Path file =
        file(
            Entry.json(
                new Entry("a.B.c", "avgt", "ms/op")
                    .metric("score", 3.5)
                    .metric("scoreError", "NaN")
                    .field("novel", List.of(1))));

    Json read = Cli.cases(file).get(0);

    assertThat(read.number("mean")).isEqualTo(3.5);
    assertThat(Stream.of("forks", "n", "median", "sd", "min", "max", "low").map(read::number))
        .containsOnlyNulls();
    assertThat(Cli.report(file).words()).contains("Mean (ms) ---- 3.50 Warnings");
  }

  @Test
  void iterationMeansInAnOldSampleFileAreNotTakenForCalls() throws IOException {
    Entry old =
        new Entry("a.B.c", "sample", "ms/op")
            .iterations(4, 6)
            .metric("scorePercentiles", Map.of("50.0", 3, "100.0", 90));

    Json read = Cli.cases(file(Entry.json(old))).get(0);

    assertThat(Stream.of("n", "mean", "median", "max").map(read::number))
        .containsExactly(null, 5.0, 3.0, 90.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void fileSavedByWindowsGivesTheSameResult(String charset) throws IOException {
    List<Json> clean = Cli.cases(file(CLEAN));

    Path saved =
        Files.writeString(
            folder.resolve("in.json"),
            "\uFEFF\r\n" + CLEAN.replace("\n", "\r\n\r\n"),
            Charset.forName(charset));

    assertThat(Cli.cases(saved)).isEqualTo(clean);
  }

  @Test
  void fileInAnotherEncodingKeepsItsNumbers() throws IOException {
    Path saved =
        Files.writeString(folder.resolve("in.json"), CLEAN, Charset.forName("windows-1252"));

    Json clean = Cli.cases(Files.writeString(folder.resolve("clean.json"), CLEAN)).get(0);

    assertThat(Cli.cases(saved).get(0).number("mean")).isNotNull().isEqualTo(clean.number("mean"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|is empty. JMH creates its result file at the start",
        "[ ]|holds no results",
        "[{\"benchmark\": \"a|line 1, column 18: the JSON stops short",
        "{\"results\": []}|line 1: this is JSON, but not a JMH result",
        "[{\"benchmark\": 1,}]|line 1, column 18: not valid JSON",
        "[{\"benchmark\":\"a\",\"mode\":\"x\",\"primaryMetric\":{}}]|\"mode\": expected thrpt,"
            + " avgt, sample or ss, but found 'x'",
        "[{\"primaryMetric\":{\"rawData\":[[1,\"x\"]]}}]|\"rawData\" item 1 item 2: expected a"
            + " number",
        "[{\"primaryMetric\":{}}]|\"primaryMetric\", \"scoreUnit\": expected text, but it is"
            + " missing",
        "Benchmark  Mode  Cnt  Score|holds no result",
        "<html>|is a web page",
        "Dear reader|not JMH JSON, JMH CSV"
      })
  void badFileIsRefusedWithItsPlaceAndCause(String text, String message) throws IOException {
    Cli.run("report", file(text)).assertRefused("in.json", message);
  }

  @Test
  void missingPathAndPlainFolderAreRefused() {
    Cli.run("report", folder.resolve("gone.json")).assertRefused("gone.json", "no such file");
    Cli.run("report", folder).assertRefused("holds no run and no result file");
  }

  @Test
  void inputPastALimitIsRefused() throws IOException {
    Cli.run("report", file("[".repeat(100_000))).assertRefused("nesting depth", "64");

    try (RandomAccessFile sparse = new RandomAccessFile(file(CLEAN).toFile(), "rw")) {
      sparse.setLength(InputLimits.MAX_BYTES + 1);
    }
    Cli.run("report", folder.resolve("in.json")).assertRefused("limit of 512 MiB");
  }
}
