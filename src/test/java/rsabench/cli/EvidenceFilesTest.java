package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.support.Entry;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Shared;

/** Files on which a verdict could be surer than their evidence, or lose a row. */
class EvidenceFilesTest {
  private static final Path FAULTS = Path.of("src/test/resources/faults/compare");
  private static final String HEADER = "Benchmark  Mode  Cnt  Score  Error  Units\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "timer-ticks, .json, same, 1.013, 0",
    "cut-short, .json, missing, , 1",
    "sample-table, .txt, inconclusive, 1.06, 0",
    "kotlinx-error, .txt, inconclusive, 1.111, 0",
    "kotlinx-error, -same-data.json, inconclusive, 1.111, 0",
    "spacer-row, .md, slower, 2.0, 1",
    "result-block, .txt, slower, 1.2, 1"
  })
  void worstCaseHasItsRightVerdict(
      String name, String end, String verdict, Double ratio, int code) {
    Outcome outcome =
        compare(FAULTS.resolve(name + "/before" + end), FAULTS.resolve(name + "/after" + end));

    Json worst = outcome.cases().get(0);
    assertThat(worst.text("verdict")).isEqualTo(verdict);
    assertThat(outcome.code()).isEqualTo(code);
    if (ratio != null) {
      assertThat(worst.number("ratio")).isCloseTo(ratio, within(0.001));
    }
  }

  @Test
  void errorOfKotlinxGivesTheIntervalOfItsRawData() {
    Json table = Cli.cases(FAULTS.resolve("kotlinx-error/after.txt")).get(0);
    Json raw = Cli.cases(FAULTS.resolve("kotlinx-error/after-same-data.json")).get(0);

    assertThat(table.number("low")).isCloseTo(raw.number("low"), within(0.1));
  }

  @Test
  void twoForksOfOneRunAreNeverSlower() throws IOException {
    List<Json> run = Json.read(Shared.data("jmh/five-forks.json")).items();
    for (int fork = 0; fork < 5; fork++) {
      List<Entry> entries = new ArrayList<>();
      for (Json each : run) {
        Json own = each.get("primaryMetric").get("rawData").items().get(fork);
        entries.add(
            Entry.timed("a.B.c" + entries.size(), 1).metric("rawData", List.of(own.value())));
      }
      Entry.write(folder.resolve(fork + ".json"), entries.toArray(Entry[]::new));
    }
    for (int pair = 0; pair < 25; pair++) {
      compare(folder.resolve(pair / 5 + ".json"), folder.resolve(pair % 5 + ".json")).succeeded();
    }
  }

  @Test
  void undecidedCaseThatSeemsTwiceAsSlowExitsThree() {
    Path cases = Path.of("src/test/resources/cases");
    Outcome outcome =
        compare(cases.resolve("mr-seconds-before.txt"), cases.resolve("mr-seconds-after.txt"));

    assertThat(outcome.json().text("outcome")).isEqualTo("undecided");
    assertThat(outcome.code()).isEqualTo(3);
  }

  @Test
  void baselineThatWasCutShortDecidesNothing() {
    Outcome outcome =
        compare(FAULTS.resolve("cut-short/after.json"), FAULTS.resolve("cut-short/before.json"));

    assertThat(outcome.cases().get(0).text("verdict")).isEqualTo("inconclusive");
    assertThat(outcome.warningKinds()).contains("cut-short");
  }

  @Test
  void headingsLabelTheirTables() {
    assertThat(Cli.cases(FAULTS.resolve("two-tables.md")))
        .extracting(each -> each.text("benchmark") + " " + each.get("params").text("heading"))
        .containsExactly(
            "Pack.foil Small parcels",
            "Pack.paper Small parcels",
            "Pack.crate Large parcels",
            "Pack.foil Large parcels",
            "Pack.paper Large parcels");
  }

  @Test
  void tablesWithNoCaseInCommonNeedNoLabel() throws IOException {
    Path text = write("One:\n" + table(1) + "Two:\n" + table(2).replace("B.c", "B.d"));

    assertThat(Cli.cases(text)).hasSize(2).allMatch(each -> each.get("params").map().isEmpty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"  ", " "})
  void metricsWhoseNamesHoldSpacesStayWithTheirCase(String gap) throws IOException {
    Path text = write(Files.readString(FAULTS.resolve("mempool.txt")).replaceAll("  +", gap));

    assertThat(Cli.cases(text)).hasSize(1);
    assertThat(Cli.cases(text).get(0).get("secondary").map())
        .hasSize(10)
        .containsKey("mempool.G1 Old Gen.used");
  }

  @Test
  void refusalsNameTheRealCause() {
    Outcome other = Cli.run("report", FAULTS.resolve("other-crypto-tool.txt"));
    other.assertRefused("JMH JSON", "openssl speed");
    assertThat(other.err()).doesNotContain("UTF-8");
    Path table = FAULTS.resolve("sample-table/before.txt");
    Cli.run("compare", table, table, "--provider-jar", "a.jar").assertRefused("--provider-jar");
  }

  @Test
  void oneCommentHoldsBothSides() {
    Outcome outcome = compare(FAULTS.resolve("one-comment.md"));

    assertThat(outcome.code()).isEqualTo(1);
    assertThat(outcome.cases())
        .extracting(each -> each.text("benchmark") + " " + each.text("verdict"))
        .containsExactly("Mill.grind slower", "Mill.sift inconclusive");
    assertThat(outcome.cases().get(0).number("ratio")).isCloseTo(1.6, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "### main;### This PR",
        "**Before this PR**;**With this PR**",
        "Here is what I get without the patch on my laptop.;And these are the numbers with it"
            + " applied.",
        "<details><summary>Baseline</summary>;<details><summary>Cached lookups</summary>",
        "master branch:;feature branch:"
      })
  void headingsTellTheSidesInEitherOrder(String baseline, String candidate) throws IOException {
    String before = baseline + "\n```\n" + table(10) + "```\n";
    String after = candidate + "\n```\n" + table(30) + "```\n";
    for (String text : List.of(before + after, after + before)) {
      assertThat(compare(write(text)).cases().get(0).number("ratio")).isCloseTo(3, within(1e-9));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " "})
  void diffHoldsBothSides(String gap) throws IOException {
    String rows =
        "-" + gap + row(10) + "+" + gap + row(30) + " " + gap + row(5).replace("B.c", "B.d");

    assertThat(compare(write("```diff\n " + gap + HEADER + rows + "```\n")).cases())
        .singleElement()
        .satisfies(each -> assertThat(each.number("ratio")).isCloseTo(3, within(1e-9)));
  }

  @Test
  void outerHeadingsKeepSeveralComparisonsApart() throws IOException {
    String text =
        "## JDK 17\nBefore:\n"
            + table(10)
            + "After:\n"
            + table(30)
            + "## JDK 21\nBefore:\n"
            + table(20)
            + "After:\n"
            + table(20);

    assertThat(compare(write(text)).cases())
        .extracting(each -> each.get("params").text("heading") + " " + each.text("verdict"))
        .containsExactly("JDK 17 slower", "JDK 21 inconclusive");
  }

  @Test
  void sidesThatCannotBeToldApartAreRefused() throws IOException {
    compare(FAULTS.resolve("two-tables.md")).assertRefused("'Small parcels', 'Large parcels'");
    compare(write(table(1) + table(2))).assertRefused("not clear which");
    compare(write(table(1))).assertRefused("no two sides");
  }

  @Test
  void reportOnIdenticalCodeTakesTheMachineOut() {
    Path days = Path.of("src/test/resources/two-days");
    Outcome report = Cli.report("a=" + days.resolve("calm"), "b=" + days.resolve("slow"));

    assertThat(report.words())
        .containsPattern("b takes (0\\.9|1\\.0)\\d+ times as long as a .* the ratio is 1\\.4");
  }

  private static String table(int micros) {
    return HEADER + row(micros);
  }

  private static String row(int micros) {
    return "B.c        avgt   10  " + micros + ".000 ± 0.100  us/op\n";
  }

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("comment.md"), text);
  }

  private static Outcome compare(Path... inputs) {
    return Cli.line("compare --format json", List.of(inputs));
  }
}
