package rsabench.results.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.cli.Cli;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Shared;

/** Files that other people's tools wrote. */
class PublishedFilesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "bare-object",
        "five-forks",
        "gc-old-dot-names",
        "jwt-rsa-jdk11",
        "jwt-rsa-jdk17",
        "mixed-modes-units",
        "old-noversion-two-params",
        "params-hold-json",
        "sample-histogram-2forks",
        "windows-crlf-nan"
      })
  void meanAndPercentilesEqualJmhs(String name) throws IOException {
    Path file = Shared.data("jmh/" + name + ".json");
    List<Json> stated = Json.read(file).items();

    Outcome report = Cli.report(file, "--format", "json");

    List<Json> ours = report.cases();
    assertThat(ours).hasSameSizeAs(stated);
    assertThat(report.json().get("warningKinds").items())
        .extracting(Json::value)
        .doesNotContain("contradiction", "no-raw-data");
    for (int i = 0; i < stated.size(); i++) {
      Json metric = stated.get(i).get("primaryMetric");
      assertThat(ours.get(i).number("mean"))
          .isCloseTo(metric.number("score"), withinPercentage(1e-7));
      Json percentiles = metric.get("scorePercentiles");
      for (String rank : percentiles.map().keySet()) {
        assertThat(ours.get(i).get("percentiles").number(rank))
            .isCloseTo(percentiles.number(rank), withinPercentage(1e-7));
      }
    }
  }

  @Test
  void editedFileGetsWarningsAndAnEmptyOneIsRefused() {
    Outcome report = Cli.report(Shared.data("jmh/jenkins-after.json"), "--format", "json");
    assertThat(report.json().get("warningKinds").items())
        .extracting(Json::value)
        .contains("contradiction", "duplicate");
    Cli.run("report", Shared.data("jmh/zero-bytes.json")).assertRefused("is empty");
  }

  @ParameterizedTest
  @CsvSource({
    "jmh/comma-decimal-quoted.csv,23.484553",
    "jmh/sample-percentile-rows.csv,41.510991",
    "openssl-speed/libressl-2.3.2.txt,102.2",
    "openssl-speed/openssl-3.0.0-beta3-full.txt,26538.8",
    "openssl-speed/openssl-3.2.0-dev-bom.txt,3132.4"
  })
  void firstScoreIsRead(String name, double score) {
    assertThat(Cli.cases(Shared.data(name)).get(0).number("mean")).isEqualTo(score);
  }
}
