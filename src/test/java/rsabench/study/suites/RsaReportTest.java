package rsabench.study.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.cli.Cli;
import rsabench.results.CaseId;
import rsabench.support.Entry;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Runs;

class RsaReportTest {
  private static final List<CaseId> TWO_SIZES =
      List.of(Runs.rsa("Pss.sign", 2048, "BC"), Runs.rsa("Pss.sign", 4096, "BC"));

  @TempDir Path folder;

  @Test
  void opensWithTheAnswerAndGivesEveryFigure() {
    Outcome report = Cli.report(Runs.cubic(folder), "--format", "text");

    assertThat(report.words())
        .containsSubsequence(
            // 3.375 is a tie, which may round either way.
            "PSS sign on SunRsaSign (the JDK's own provider) takes 1.00 ms at 2048 bits, 3.3",
            " times as long at 3072 and 8.00 times as long at 4096.",
            "SunRsaSign 1024 0.125 0.125 0.125 0.125 0.125",
            "BC 4096 8.80 8.80 8.80 8.80 8.80",
            "PSS sign BC 8.00 (8.00 to 8.00) 3.3",
            "2.37 (2.37 to 2.37)",
            "PSS verify BC 1.10 (1.10 to 1.10)",
            "N Mean Median SD IQR Min Max p99 Calls Ratio to bits=1024",
            "SunRsaSign 4096 600 8.00 8.00 0 0 8.00 8.00 8.00 125 64.0 (64.0 to 64.0)",
            "PSS sign SunRsaSign 3.00 (3.00 to 3.00)",
            "1024 128 128 62 80 2048 256 256 190 112 3072 384 384 318 128 4096 512 512 446 152",
            "SunJCE");
    assertThat(report.err()).isEmpty();
  }

  @Test
  void ratioCancelsDriftAndHasItsIntervalOverForks() {
    double[] ratios = {2.0, 2.2, 2.1};
    Runs.save(
        folder,
        TWO_SIZES,
        3,
        (id, fork, turn) ->
            (1 + fork) * (100 + turn % 7 * 20) * (Runs.bits(id) == 4096 ? ratios[fork] : 1));

    Json larger = Cli.cases(folder).get(1);

    // SciPy's t.interval on the logarithms of the three ratios.
    assertThat(larger.number("ratio")).isCloseTo(2.098411497, within(1e-6));
    assertThat(larger.number("ratioLow")).isCloseTo(1.86411727, within(1e-6));
    assertThat(larger.number("ratioHigh")).isCloseTo(2.36215332, within(1e-6));
  }

  @Test
  void stalledTurnsDoNotMoveARatio() {
    Runs.save(
        folder,
        TWO_SIZES,
        3,
        (id, fork, turn) -> Runs.bits(id) == 2048 ? 100 : turn % 10 == 5 ? 9000 : 650);

    assertThat(Cli.cases(folder).get(1).number("ratio")).isCloseTo(6.5, within(1e-9));
  }

  @Test
  void keyGenerationRestsOnTheMeanWithTheKeyAsUnit() throws IOException {
    Path file =
        Entry.write(
            folder.resolve("keys.json"),
            new Entry("rsabench.bench.KeyGeneration.keygen", "ss", "ms/op")
                .param("bits", 2048)
                .param("provider", "BC")
                .iterations(80, 120, 95, 310, 150, 60)
                .metric("rawData", List.of(List.of(80, 120, 95), List.of(310, 150, 60))));

    Json keys = Cli.cases(file).get(0);

    // mean * exp(+-t * CV / sqrt(6)), by SciPy.
    assertThat(keys.number("low")).isCloseTo(67.29500991, within(1e-5));
    assertThat(keys.number("high")).isCloseTo(274.17626461, within(1e-5));
    assertThat(Cli.report(file).words())
        .contains("as few as 6", "--profile standard", "60.0 310")
        .doesNotContain("p99 (");
    assertThat(warningKinds(file)).contains("too-few-keys");
  }

  @Test
  void oneForkGivesAnIntervalFromItsTurnsAndAWarning() {
    Runs.save(folder, TWO_SIZES, 1, (id, fork, turn) -> Runs.bits(id) == 2048 ? 100 : 600 + turn);

    Outcome report = Cli.report(folder, "--format", "json");

    assertThat(report.cases().get(1).number("ratioLow"))
        .isBetween(6.0, report.cases().get(1).number("ratio") - 0.01);
    assertThat(report.err()).contains("in 2 cases", "--profile standard");
    assertThat(warningKinds(folder)).containsExactly("one-fork-in-run");
  }

  @Test
  void caseThatSpeedsUpAloneWasStillWarmingUpButAGroupThatDoesWasNot() {
    List<CaseId> group =
        Stream.of(1024, 2048, 3072, 4096).map(bits -> Runs.rsa("Pss.verify", bits, "BC")).toList();
    Runs.save(
        folder.resolve("cold"),
        group,
        3,
        (id, fork, turn) -> Runs.bits(id) == 3072 && turn < 15 ? 140 : 100);
    Runs.save(folder.resolve("busy"), group, 3, (id, fork, turn) -> turn < 15 ? 140 : 100);
    Runs.save(folder.resolve("all cold"), group, 3, (id, fork, turn) -> turn < 15 ? 250 : 100);

    assertThat(warningKinds(folder.resolve("cold"))).contains("cold-in-run");
    assertThat(Cli.report(folder.resolve("cold")).err()).contains("1 case: Pss.verify bits=3072");
    assertThat(warningKinds(folder.resolve("busy"))).isEmpty();
    assertThat(warningKinds(folder.resolve("all cold"))).contains("cold-in-run");
    assertThat(Cli.report(folder.resolve("all cold")).err()).contains("4 cases");
  }

  @Test
  void baselineChoosesWhatRatiosReferTo() {
    Runs.cubic(folder);

    assertThat(Cli.report(folder, "--baseline", "bits=2048").words())
        .contains("Ratio to bits=2048", "8,000 0.125 (0.125 to 0.125)");
    assertThat(Cli.report(folder, "--baseline", "provider=BC", "--format", "text").words())
        .contains("Providers against BC", "PSS sign SunRsaSign 0.909");
    Cli.run("report", folder, "--baseline", "bits=512")
        .assertRefused("bits=512", "bits=1024, bits=2048");
  }

  @Test
  void runFromALaterReleaseIsRefused() throws IOException {
    Path record = Runs.cubic(folder).resolve("run.json");
    Files.writeString(
        record, Files.readString(record).replaceFirst("\"version\" ?: 1", "\"version\": 99"));

    Cli.run("report", folder).assertRefused("format version 99", "newer RSA Bench");
  }

  private static Stream<Object> warningKinds(Path input) {
    return Cli.report(input, "--format", "json").json().get("warningKinds").items().stream()
        .map(Json::value);
  }
}
