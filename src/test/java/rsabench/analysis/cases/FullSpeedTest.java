package rsabench.analysis.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.analysis.stats.Sample;
import rsabench.cli.Cli;
import rsabench.support.Json;
import rsabench.support.Outcome;

/** On two real standard runs of one machine, which ran at two thirds of its speed in the second. */
class FullSpeedTest {
  private static final Path CALM = Path.of("src/test/resources/two-days/calm");
  private static final Path SLOW = Path.of("src/test/resources/two-days/slow");

  @TempDir Path folder;

  @Test
  void timesAtFullSpeedRepeatWhereMediansDoNot() {
    List<Json> calm = sampled(CALM);
    List<Json> slow = sampled(SLOW);
    double[] gaps = new double[calm.size()];
    for (int i = 0; i < gaps.length; i++) {
      Json one = calm.get(i);
      Json other = slow.get(i);
      gaps[i] = Math.abs(Math.log(other.number("fullSpeed") / one.number("fullSpeed")));
      assertThat(other.number("median") / one.number("median")).isGreaterThan(1.2);
      assertThat(one.number("fullSpeed"))
          .isBetween(other.number("fullSpeedLow"), other.number("fullSpeedHigh"));
      assertThat(other.number("fullSpeed"))
          .isBetween(one.number("fullSpeedLow"), one.number("fullSpeedHigh"));
    }
    assertThat(gaps).hasSize(32);
    assertThat(Sample.of(gaps).median()).isLessThan(0.04);
    assertThat(Sample.of(gaps).percentile(100)).isLessThan(0.08);
  }

  /** Two real runs on one kind of host were that far apart, and neither could see it. */
  @Test
  void intervalAllowsForAHostWhoseBestSpeedMovesByElevenPercent() {
    assertThat(sampled(CALM))
        .isNotEmpty()
        .allSatisfy(
            each ->
                assertThat(
                        List.of(
                            each.number("fullSpeed") / Math.exp(0.11),
                            each.number("fullSpeed") * Math.exp(0.11)))
                    .allMatch(
                        time ->
                            each.number("fullSpeedLow") < time
                                && time < each.number("fullSpeedHigh")));
  }

  @Test
  void slowDayIsNamedInTheOpeningAndACalmOneIsNot() {
    assertThat(Cli.report(SLOW).words())
        .containsSubsequence("ran at 67% of its full speed", "took 1.76 ms", "Key generation:");
    Outcome calm = Cli.report(CALM, "--format=json");
    assertThat(calm.warningKinds()).isEmpty();
    assertThat(calm.json().get("inputs").items().get(0).number("machineSpeed"))
        .isCloseTo(0.95, within(0.01));
  }

  @Test
  void noIntervalHasZeroWidthAndKeyGenerationHasNoTimeAtFullSpeed() {
    assertThat(Cli.report(CALM).words()).doesNotContainPattern("\\((\\S+) to \\1\\)");
    assertThat(Cli.cases(CALM, "--only", "keygen")).allMatch(c -> c.number("fullSpeed") == null);
  }

  @Test
  void bestSpeedThatNeverHeldGivesNoFigure() throws IOException {
    Files.copy(SLOW.resolve("jmh.json.gz"), folder.resolve("jmh.json.gz"));
    Files.writeString(
        folder.resolve("run.json"),
        Files.readString(SLOW.resolve("run.json"))
            .replaceFirst("\"fastest\" ?: ?[\\d.]+", "\"fastest\":400"));

    Outcome report = Cli.report(folder, "--format=json");

    assertThat(report.cases()).allMatch(each -> each.number("fullSpeed") == null);
    assertThat(report.warningKinds()).containsExactly("full-speed-unknown");
  }

  @Test
  void ellipticCurvesAndNativeProvidersHaveNone() {
    assertThat(Cli.cases(Path.of("results/reference/signatures")))
        .filteredOn(each -> each.number("fullSpeed") != null)
        .isNotEmpty()
        .allSatisfy(
            each -> {
              assertThat(each.get("params").text("algorithm")).startsWith("RSA");
              assertThat(each.get("params").text("provider")).isIn("JDK", "SunRsaSign", "BC");
            });
  }

  private static List<Json> sampled(Path run) {
    return Cli.cases(run, "--only", "Pss|Oaep");
  }
}
