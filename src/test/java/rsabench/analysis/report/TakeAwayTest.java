package rsabench.analysis.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.analysis.cases.Input;
import rsabench.cli.Cli;
import rsabench.output.document.Figure;
import rsabench.results.CaseId;
import rsabench.results.store.ResultFiles;
import rsabench.study.suites.Reports;
import rsabench.support.Runs;

/** A short report in the terminal, and the data behind it for a researcher. */
class TakeAwayTest {
  private static final String RSA = "results/reference/rsa";

  @TempDir Path folder;

  @Test
  void terminalHasTheAnswerAndEachCaseAndSaysWhereTheRestIs() {
    String brief = Cli.report(RSA).out();

    assertThat(brief.lines()).hasSizeLessThanOrEqualTo(150).last().asString().contains("--out DIR");
    assertThat(brief).contains("PSS verify: statistics").doesNotContain("Environment");
    assertThat(Cli.report(RSA, "--format", "md").out())
        .contains("Environment", "after a warm-up of ");
  }

  @Test
  void samplesGiveEachCasesCountAndMean() throws IOException {
    Path run = Path.of("src/test/resources/two-days/calm");
    Map<String, List<CSVRecord>> rows =
        CSVFormat.DEFAULT
            .builder()
            .setHeader()
            .get()
            .parse(new StringReader(Cli.report(run, "--format", "samples").out()))
            .stream()
            .collect(
                Collectors.groupingBy(
                    row ->
                        row.get("benchmark")
                            + row.get("params.bits")
                            + row.get("params.provider")));

    assertThat(Cli.cases(run))
        .hasSize(rows.size())
        .allSatisfy(
            each -> {
              List<CSVRecord> own =
                  rows.get(
                      each.text("benchmark")
                          + each.get("params").text("bits")
                          + each.get("params").text("provider"));
              double n = own.stream().mapToDouble(row -> Long.parseLong(row.get("count"))).sum();
              double sum =
                  own.stream()
                      .mapToDouble(
                          row ->
                              Long.parseLong(row.get("count"))
                                  * Double.parseDouble(row.get("value")))
                      .sum();
              assertThat(n).isEqualTo(each.number("n"));
              assertThat(sum / n).isCloseTo(each.number("mean"), withinPercentage(1e-6));
            });
  }

  @Test
  void samplesAreRefusedWhereThereAreNone() throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("a.txt"),
            "Benchmark Mode Cnt Score Error Units\nB.c avgt 5 1.500 ± 0.100 ms/op\n");

    Cli.line("report --format samples", table).assertRefused("only summaries");
    Cli.line("run --format samples").assertRefused("Only report");
  }

  @ParameterizedTest
  @CsvSource({"3, The size ratios agree", "2, The size ratios do not all agree"})
  void severalInputsKeepTheirSizeRatiosAndOneStyleEach(int exponent, String verdict) {
    List<CaseId> ids = Stream.of(2048, 4096).map(bits -> Runs.rsa("Pss.sign", bits, "BC")).toList();
    Path a =
        Runs.save(
            folder.resolve("a"), ids, 3, (id, fork, turn) -> id.equals(ids.get(0)) ? 100 : 800);
    Path b =
        Runs.save(
            folder.resolve("b"),
            ids,
            3,
            (id, fork, turn) -> id.equals(ids.get(0)) ? 300 : 300 << exponent);

    assertThat(Cli.report(a, b).words())
        .containsSubsequence(verdict, "a: How many times as long", "b: How many times as long");
    List<Input> inputs =
        Input.labelled(
            Stream.of(a, b)
                .map(run -> new Input.Given(null, ResultFiles.read(run.toString())))
                .toList());
    assertThat(Reports.of(inputs, null).blocks(Figure.class).get(1).series())
        .extracting(each -> each.hue() + " " + each.style())
        .containsExactly("BLUE 0", "BLUE 1", "RED 0", "RED 1");
  }

  @Test
  void inputKeepsItsStyleWhereAnEarlierOneLacksTheBenchmark() {
    List<CaseId> signs =
        List.of(Runs.rsa("Pss.sign", 2048, "BC"), Runs.rsa("Pss.sign", 4096, "BC"));
    List<CaseId> both = new ArrayList<>(signs);
    signs.forEach(id -> both.add(id.named("rsabench.bench.Pss.verify")));
    List<Input.Given> given = new ArrayList<>();
    for (List<CaseId> ids : List.of(signs, both, both)) {
      Path run = Runs.save(folder.resolve("run" + given.size()), ids, 3, (id, fork, turn) -> 100);
      given.add(new Input.Given(null, ResultFiles.read(run)));
    }

    assertThat(Reports.of(Input.labelled(given), null).blocks(Figure.class))
        .filteredOn(each -> each.title().equals("Pss.verify"))
        .flatExtracting(Figure::series)
        .extracting(Figure.Series::style)
        .containsExactly(1, 2);
  }

  @Test
  void severalMessageLengthsGetATableAndAFigureForAPaper() {
    List<CaseId> ids =
        Stream.of("32", "1024")
            .map(bytes -> Runs.rsa("Pss.sign", 2048, "BC").with("messageBytes", bytes))
            .toList();
    Cli.report(
        Runs.save(folder.resolve("run"), ids, 3, (id, fork, turn) -> 100),
        "--out",
        folder.resolve("out"));

    assertThat(
            folder.resolve("out/latex/tables/pss-sign-by-message-length-median-time-per-call.tex"))
        .content()
        .contains("1024");
  }

  @Test
  void paperHasItsPublishedValuesBesideOursAndDescribesItsOwnPart() {
    String report =
        Cli.line("reproduce naderi-2026 --from results/reference/papers --format md --out", folder)
            .succeeded()
            .out();

    assertThat(folder.resolve("published.csv"))
        .content()
        .containsPattern(
            "\nnaderi-2026,Table 3,[^\n]*Mean \\(ms\\),[\\d.]+,[\\d.]+,\"Here, our method\",\\d");
    assertThat(report).contains("part of a run of").doesNotContain("Bouncy Castle 1.", "BC 1.");
  }
}
