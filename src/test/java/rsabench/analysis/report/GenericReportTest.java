package rsabench.analysis.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.analysis.cases.Input;
import rsabench.cli.Cli;
import rsabench.output.document.Document;
import rsabench.output.document.Figure;
import rsabench.output.document.Warning;
import rsabench.results.store.ResultFiles;
import rsabench.study.suites.Reports;
import rsabench.support.Entry;
import rsabench.support.Json;
import rsabench.support.Outcome;

class GenericReportTest {
  @TempDir Path folder;

  private Path file(Entry... entries) throws IOException {
    return Entry.write(Files.createTempFile(folder, "jmh", ".json"), entries);
  }

  private List<Figure> figures(Entry... entries) throws IOException {
    return document(file(entries)).blocks(Figure.class);
  }

  private static Document document(Path file) {
    return Reports.of(List.of(Input.of(ResultFiles.read(file.toString()))), null);
  }

  @Test
  void parametersMakeSeparateCasesInNumericOrder() throws IOException {
    Path file =
        file(
            Entry.timed("a.Rsa.sign", 8).param("bits", 16384),
            Entry.timed("a.Rsa.sign", 4).param("bits", 4096),
            Entry.timed("a.Rsa.sign", 1).param("bits", 512),
            Entry.timed("a.Rsa.sign", 3),
            Entry.timed("a.Rsa.hash", 7));

    assertThat(Cli.report(file).words())
        .containsSubsequence(
            "(none) 1 3.00", "512 1 1.00", "4096 1 4.00", "16384 1 8.00", "Rsa.hash", "7.00");
  }

  @Test
  void twoParametersArePivoted() throws IOException {
    Path file =
        file(
            Entry.timed("a.B.c", 1).param("size", 10).param("kind", "list"),
            Entry.timed("a.B.c", 2).param("kind", "set").param("size", 10),
            Entry.timed("a.B.c", 3).param("size", 9).param("kind", "list"));

    assertThat(Cli.report(file, "--format", "md").out())
        .contains(
            "| size | kind=list (ms) | kind=set (ms) |",
            "| 9 | 3.00 | n/a |\n| 10 | 1.00 | 2.00 |");
  }

  @Test
  void twoModesNeverShareAnAxis() throws IOException {
    assertThat(
            figures(
                new Entry("a.B.c", "thrpt", "ops/ms").forks(5),
                new Entry("a.B.c", "sample", "ms/op").histogram("[[[[0.2,10]]]]")))
        .extracting(Figure::valueLabel)
        .containsExactly(
            "Mean throughput (ops/s)", "Median time per call (µs)", "Time per call (µs)");
  }

  @Test
  void numericParameterGivesLinesAndAnyOtherBars() throws IOException {
    assertThat(
            figures(
                Entry.timed("a.B.c", 1).param("size", 1),
                Entry.timed("a.B.c", 2).param("size", 2),
                Entry.timed("a.B.d", 1).param("kind", "x"),
                Entry.timed("a.B.d", 2).param("kind", "y")))
        .extracting(Figure::kind)
        .containsExactly(Figure.Kind.LINES, Figure.Kind.BARS);
  }

  @ParameterizedTest
  @CsvSource({
    "0.031,ms/op,31.0 us",
    "2.5E-8,s/op,25.0 ns",
    "1500,us/op,1.50 ms",
    "4200,ops/ms,4.20 million ops/s",
    "2,min/op,120 s",
    "7,B/op,7.00 B/op"
  })
  void valuesGetThreeDigitsInAFittingUnit(double score, String unit, String shown)
      throws IOException {
    assertThat(Cli.report(file(new Entry("a.B.c", "avgt", unit).forks(score))).words())
        .contains(shown);
  }

  @Test
  void aColumnHasOneUnitWhateverItsCasesHad() throws IOException {
    Path file =
        file(
            Entry.timed("a.B.c", 2).param("n", 1),
            new Entry("a.B.c", "avgt", "us/op").forks(4000).param("n", 2));

    assertThat(Cli.report(file, "--format", "md").out())
        .contains("Mean (ms)", "| 1 | 1 | 2.00 |", "| 2 | 1 | 4.00 |");
  }

  @Test
  void intervalsAreOverForksAndUnpairedRatiosAreWelchs() throws IOException {
    List<Json> cases =
        Cli.cases(file(Entry.timed("a.B.c", 90, 100, 110), Entry.timed("a.B.d", 200, 230, 215)));

    // By SciPy.
    assertThat(cases.get(0).number("low")).isCloseTo(78.00371196, within(1e-5));
    assertThat(cases.get(0).number("high")).isCloseTo(128.19902731, within(1e-5));
    assertThat(cases.get(1).number("ratioLow")).isCloseTo(1.75150317, within(1e-6));
    assertThat(cases.get(1).number("ratioHigh")).isCloseTo(2.63916165, within(1e-6));
  }

  @Test
  void contradictionAndDuplicateAreShownWithWarnings() throws IOException {
    Path file =
        file(Entry.timed("a.B.c", 10, 12).metric("score", 50), Entry.timed("a.B.c", 20, 22));
    Outcome report = Cli.report(file);

    assertThat(report.words()).contains("1 2 11.0", "2 2 21.0");
    assertThat(report.err()).contains("states 50.0 ms/op and averages 11.0");
    assertThat(document(file).warnings())
        .extracting(Warning::kind)
        .contains(Warning.Kind.CONTRADICTION, Warning.Kind.DUPLICATE);
  }

  @Test
  void oldAndNewNamesOfASecondaryMetricShareOneTable() throws IOException {
    Map<String, Object> bytes = Map.of("score", 48, "scoreError", "NaN", "scoreUnit", "B/op");
    Path file =
        file(
            Entry.timed("a.B.c", 1).field("secondaryMetrics", Map.of("·gc.alloc.rate.norm", bytes)),
            Entry.timed("a.B.d", 1).field("secondaryMetrics", Map.of("gc.alloc.rate.norm", bytes)));

    assertThat(Cli.report(file).words())
        .containsOnlyOnce("gc.alloc.rate.norm")
        .contains("c avgt 48.0 d avgt 48.0");
  }

  @Test
  void inputsStandSideBySideUnderWhatDiffersOrTheirOwnLabels() throws IOException {
    Path older =
        file(new Entry("a.B.c", "thrpt", "ops/s").forks(100).field("jdkVersion", "11.0.2"));
    Path newer =
        file(new Entry("a.B.c", "thrpt", "ops/s").forks(200).field("jdkVersion", "17.0.1"));

    assertThat(Cli.report(older, newer).words())
        .contains("JDK 17.0.1 takes 0.500 times as long as JDK 11.0.2");
    assertThat(Cli.report("x=" + older, "y=" + newer, "--baseline", "input=y").words())
        .contains("x takes 2.00 times as long as y");
    assertThat(Cli.cases(older, older)).extracting(c -> c.number("n")).containsExactly(1.0, 1.0);
    assertThat(Cli.cases(older, older)).extracting(c -> c.text("source")).doesNotHaveDuplicates();
    Cli.run("report", "x=" + older, "x=" + newer).assertRefused("same label");
  }

  @Test
  void chartsAreCappedAndTheReportSaysSo() throws IOException {
    Entry[] entries =
        IntStream.range(0, 100)
            .mapToObj(i -> Entry.timed("a.B.m" + i / 2, 1).param("n", i))
            .toArray(Entry[]::new);

    assertThat(figures(entries)).hasSize(Report.MAX_FIGURES);
    assertThat(document(file(entries)).warnings())
        .contains(Warning.Kind.CHARTS_CAPPED.with(40, 50));
    assertThat(Cli.report(file(entries)).words()).contains("B.m49");
  }

  @Test
  void onlyKeepsMatchingBenchmarksAndRefusesToKeepNone() throws IOException {
    Path file = file(Entry.timed("a.B.sign", 1), Entry.timed("a.B.verify", 1));

    assertThat(Cli.cases(file, "--only", "B.ver"))
        .extracting(c -> c.text("benchmark"))
        .containsExactly("a.B.verify");
    Cli.run("report", file, "--only", "hash").assertRefused("matches no measured benchmark");
  }

  @Test
  void parameterNamedLikeABuiltInDimensionIsOnlyAParameter() throws IOException {
    Path file =
        file(
            Entry.timed("a.B.c", 1).param("input", "x").param("threads", 4),
            Entry.timed("a.B.c", 2).param("input", "y").param("threads", 8));
    assertThat(Cli.report(file).words())
        .contains("Fastest: input=x", "1 thread")
        .doesNotContain("Side by side");
    assertThat(Cli.report("old=" + file, "new=" + file).words())
        .contains("new takes 1.00 times as long as old");
  }

  @Test
  void tableHasTheIqrAndSaysWhereAFewCallsMakeTheSd() throws IOException {
    Function<String, Entry> calls =
        more ->
            new Entry("a.B.c", "sample", "us/op").histogram("[[[[10,100],[12,100]" + more + "]]]");
    assertThat(Cli.cases(file(calls.apply(""))).get(0).number("iqr")).isEqualTo(2);
    assertThat(Cli.report(file(calls.apply(""))).words())
        .contains("SD IQR")
        .doesNotContain("most of the standard deviation");
    assertThat(Cli.report(file(calls.apply(",[900,1]"))).words())
        .contains("slowest 1% of calls cause most of the standard deviation");
  }
}
