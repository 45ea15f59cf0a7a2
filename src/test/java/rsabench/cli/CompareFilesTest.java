package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import rsabench.results.CaseId;
import rsabench.results.run.ResultSet;
import rsabench.results.store.RunFolder;
import rsabench.support.Entry;
import rsabench.support.Json;
import rsabench.support.Outcome;

class CompareFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "thrpt, 100, ops/s, 50, ops/s, slower, 2, 1",
    "avgt, 100, ms/op, 50, ms/op, faster, 0.5, 0",
    "avgt, 1, ms/op, 1000, us/op, same, 1, 0",
    "thrpt, 1, ops/ms, 2000, ops/s, faster, 0.5, 0"
  })
  void directionFollowsTheUnit(
      String mode,
      double before,
      String unit,
      double after,
      String otherUnit,
      String verdict,
      double ratio,
      int code)
      throws IOException {
    Outcome outcome =
        compare(
            List.of(steady(mode, unit, before)),
            List.of(steady(mode, otherUnit, after)),
            "--format",
            "json");
    assertThat(outcome.code()).isEqualTo(code);
    assertThat(outcome.cases().get(0).text("verdict")).isEqualTo(verdict);
    assertThat(outcome.cases().get(0).number("ratio")).isCloseTo(ratio, within(1e-9));
  }

  @Test
  void overlappingForksAreInconclusiveAndSayWhatWouldDecide() throws IOException {
    List<Entry> before = List.of(Entry.timed("a.B.c", 90, 100, 110));
    List<Entry> after = List.of(Entry.timed("a.B.c", 96, 106, 116));
    Outcome lenient = compare(before, after, "--format", "json").succeeded();
    Json change = lenient.cases().get(0);
    assertThat(change.text("verdict")).isEqualTo("inconclusive");
    // Welch's interval on the log scale, from SciPy.
    assertThat(change.number("low")).isCloseTo(0.8501, within(1e-4));
    assertThat(change.number("high")).isCloseTo(1.3217, within(1e-4));
    assertThat(change.text("remark")).contains("--threshold 33%");
    assertThat(lenient.err()).contains("inconclusive");
    assertThat(compare(before, after, "--strict").code()).isEqualTo(3);
    assertThat(compare(before, after, "--strict", "--threshold", "33%").code()).isZero();
  }

  @Test
  void missingCaseFailsUnlessAllowedAndANewOnePasses() throws IOException {
    Entry kept = steady("avgt", "ms/op", 1);
    List<Entry> more = List.of(kept, Entry.timed("a.B.other", 1, 1, 1));
    assertThat(verdicts(compare(more, List.of(kept), "--format", "json"), 1))
        .containsExactly("missing", "same");
    assertThat(verdicts(compare(more, List.of(kept), "--format", "json", "--allow-missing"), 0))
        .containsExactly("missing", "same");
    assertThat(verdicts(compare(List.of(kept), more, "--format", "json"), 0))
        .containsExactly("same", "new");
  }

  @Test
  void partOfARunHasTheSameProvidersAsARunOfThatPart() {
    Path whole = Path.of("src/test/resources/two-days/calm");
    ResultSet part = new RunFolder(whole).read().only(id -> id.benchmark().contains("Pss"));
    List<List<CaseId>> groups =
        part.run().groups().stream()
            .map(group -> group.stream().filter(part.ids()::contains).toList())
            .toList();
    Path alone = folder.resolve("alone");
    RunFolder.create(alone).save(part.run().with(60, part.statuses(), groups), part.measurements());

    assertThat(Cli.run("compare", whole, alone, "--only", "Pss").succeeded().words())
        .startsWith("Passed")
        .doesNotContain("sides differ");
  }

  @Test
  void nothingToCompareIsNeverAPass() throws IOException {
    List<Entry> one = List.of(Entry.timed("a.B.c", 1, 1));
    compare(one, List.of(Entry.timed("a.B.d", 1, 1)), "--allow-missing")
        .assertRefused("no measured case in common");
    compare(one, List.of()).assertRefused("holds no results");
    compare(one, one, "--only", "nothing").assertRefused("choose none of the cases");
    compare(one, List.of(one.get(0), one.get(0))).assertRefused("twice");
  }

  @Test
  void parametersMatchInAnyOrderAndTheWorstComesFirst() throws IOException {
    Outcome outcome =
        compare(
            List.of(
                steady("avgt", "ms/op", 1).param("x", 1).param("y", 2),
                steady("avgt", "ms/op", 1).param("x", 2).param("y", 2)),
            List.of(
                steady("avgt", "ms/op", 2).param("y", 2).param("x", 1),
                steady("avgt", "ms/op", 3).param("y", 2).param("x", 2)),
            "--format",
            "md");
    assertThat(outcome.out().lines().findFirst())
        .contains(
            "**Failed at a threshold of 5%: 2 slower; B.c x=2 y=2 takes 3.00 times as long; B.c x=1"
                + " y=2 takes 2.00 times as long.**");
    assertThat(outcome.out())
        .containsSubsequence(
            "| slower | B.c | 2 |", "| slower | B.c | 1 |", "Every case has y=2", "own speed");
  }

  @Test
  void singleForksAndBareScoresAreComparedWithAWarning() throws IOException {
    Outcome lone =
        compare(
            List.of(Entry.timed("a.B.c", 1).iterations(10, 10.1, 9.9)),
            List.of(Entry.timed("a.B.c", 1).iterations(20, 20.1, 19.9)));
    assertThat(lone.code()).isEqualTo(1);
    assertThat(lone.err()).contains("only one fork");
    assertThat(
            verdicts(
                compare(List.of(score(10, 0.1)), List.of(score(12, 0.1)), "--format", "json"), 1))
        .containsExactly("slower");
    assertThat(
            verdicts(compare(List.of(score(10, 5)), List.of(score(12, 5)), "--format", "json"), 0))
        .containsExactly("inconclusive");
    assertThat(compare(List.of(score(10, "NaN")), List.of(score(19, "NaN"))).words())
        .contains("Its error is unknown");
    assertThat(compare(List.of(score(0, 1)), List.of(score(1, 1))).words())
        .contains("a score above zero");
  }

  @Test
  void differentJdksGetAWarning() throws IOException {
    assertThat(
            compare(
                    List.of(steady("avgt", "s/op", 1).field("jdkVersion", "17")),
                    List.of(steady("avgt", "s/op", 1).field("jdkVersion", "25")))
                .err())
        .contains("differ in Java (17 against 25)");
  }

  @ParameterizedTest
  @CsvSource({
    "warmupIterations, Warm-up (8 iterations against 9 iterations for",
    "measurementIterations, Measurement (8 iterations against 9 iterations for"
  })
  void settingThatDiffersInOneCaseOfManyGetsAWarning(String field, String warning)
      throws IOException {
    IntFunction<List<Entry>> endingWith =
        last ->
            IntStream.of(1, 2, 3, 4, 5, 6, 7, last)
                .mapToObj(
                    count -> Entry.timed("a.B.c" + Math.min(count, 8), 1, 1, 1).field(field, count))
                .toList();
    assertThat(compare(endingWith.apply(8), endingWith.apply(9)).err().replaceAll("\\s+", " "))
        .contains(warning);
    assertThat(compare(endingWith.apply(8), endingWith.apply(8)).err()).doesNotContain("differ in");
  }

  @Test
  void oneSlowCallInTenIsCaughtByTheMean() throws IOException {
    Function<String, List<Entry>> calls =
        fork ->
            List.of(
                new Entry("a.B.c", "sample", "us/op")
                    .histogram("[" + fork + "," + fork + "," + fork + "]"));
    Json change =
        compare(calls.apply("[[[10,100]]]"), calls.apply("[[[10,90],[30,10]]]"), "--format", "json")
            .cases()
            .get(0);
    assertThat(List.of(change.text("verdict"), change.text("statistic")))
        .containsExactly("slower", "mean");
    assertThat(change.number("ratio")).isCloseTo(1.2, within(1e-9));
  }

  @Test
  void junitFileIsWellFormedWhateverTheNames() throws Exception {
    Path file = folder.resolve("new/junit.xml");
    String name = "<a>&\"" + (char) 27;
    compare(
        List.of(steady("avgt", "s/op", 1).param("p", name), Entry.timed("a.B.d", 1, 9)),
        List.of(steady("avgt", "s/op", 2).param("p", name), Entry.timed("a.B.d", 1, 9)),
        "--junit",
        file);
    Element suite =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(file.toFile())
            .getDocumentElement();
    assertThat(Stream.of("tests", "failures", "skipped").map(suite::getAttribute))
        .containsExactly("2", "1", "1");
    assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
        .startsWith("slower: 2.00");
  }

  @Test
  void badUsageIsRefusedAndNoInputIsOverwritten() throws IOException {
    List<Entry> one = List.of(steady("avgt", "s/op", 1));
    compare(one, one, "--threshold", "0.05").assertRefused("5%");
    compare(one, one, "--budget", "1m").assertRefused("--budget", "live");
    compare(one, one, "--param", "size=1").assertRefused("'size'");
    compare(one, one, "--junit", folder.resolve("a.json")).assertRefused("is an input");
    assertThat(folder.resolve("a.json")).isNotEmptyFile();
    Cli.run("compare").assertRefused("a baseline and a candidate");
    Cli.run("compare", folder.resolve("a.json")).assertRefused("a baseline and a candidate");
    Cli.run("compare", "--baseline-classpath", folder.resolve("gone.jar"))
        .assertRefused("gone.jar", "no such file");
    Cli.run("compare", Files.writeString(folder.resolve("cut.jar"), "PK"), folder.resolve("a.json"))
        .assertRefused("cut.jar is not a jar");
  }

  private static Entry steady(String mode, String unit, double score) {
    return new Entry("a.B.c", mode, unit).forks(score * 0.999, score, score * 1.001);
  }

  private static Entry score(double score, Object error) {
    return new Entry("a.B.c", "avgt", "ms/op").metric("score", score).metric("scoreError", error);
  }

  private static List<String> verdicts(Outcome outcome, int code) {
    assertThat(outcome.code()).as(outcome.err()).isEqualTo(code);
    return outcome.cases().stream().map(change -> change.text("verdict")).toList();
  }

  private Outcome compare(List<Entry> baseline, List<Entry> candidate, Object... options)
      throws IOException {
    return Cli.run(
        Stream.concat(
                Stream.of(
                    "compare",
                    Entry.write(folder.resolve("a.json"), baseline.toArray(Entry[]::new)),
                    Entry.write(folder.resolve("b.json"), candidate.toArray(Entry[]::new))),
                Arrays.stream(options))
            .toArray());
  }
}
