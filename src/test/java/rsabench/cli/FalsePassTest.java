package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.support.Entry;
import rsabench.support.Json;
import rsabench.support.Outcome;

/** Stored comparisons that must not pass, or must not be sure. */
class FalsePassTest {
  private static final Path CASES = Path.of("src", "test", "resources", "cases");

  @TempDir Path folder;

  @Test
  void thirdInputIsRefusedWithTheRemedy() throws IOException {
    Path file = Entry.write(folder.resolve("a.json"), Entry.timed("a.B.c", 1, 1));
    Cli.run("compare", file, file, file, file)
        .assertRefused("4 inputs", "each side's files in a folder");
  }

  @Test
  void changedBatchSizeIsRefused() {
    stored("batch-before.json", "batch-after.json")
        .assertRefused("Seal.sign", "1000 in the baseline", "100 in the candidate");
  }

  @Test
  void allocationIsShownAndCanDecide() {
    assertThat(stored("alloc-before.json", "alloc-after.json").succeeded().words())
        .contains("Seal.sign 64.0 6,400");
    Outcome outcome =
        stored("alloc-before.json", "alloc-after.json", "--metric", "gc.alloc.rate.norm");
    assertThat(outcome.code()).isEqualTo(1);
    assertThat(outcome.words()).contains("goes from 64.0 B/op to 6,400 B/op");
    stored("alloc-before.json", "alloc-after.json", "--metric", "alloc")
        .assertRefused("'alloc'", "It has gc.alloc.rate.norm");
  }

  @Test
  void eachMemberOfAGroupIsJudged() {
    Outcome outcome = stored("group-before.json", "group-after.json", "--format", "json");
    assertThat(outcome.code()).isEqualTo(1);
    Json worst = outcome.cases().get(0);
    assertThat(List.of(worst.text("verdict"), worst.text("member")))
        .containsExactly("slower", "write");
    assertThat(worst.number("ratio")).isCloseTo(5, within(0.005));
    assertThat(outcome.cases()).hasSize(3);
  }

  @Test
  void tenfoldChangeBetweenBareScoresIsDecided() {
    assertThat(stored("speed-tenfold-before.txt", "speed-tenfold-after.txt").code()).isEqualTo(1);
    assertThat(stored("speed-tenfold-after.txt", "speed-tenfold-before.txt").succeeded().out())
        .contains("2 faster");
  }

  @Test
  void olderOpensslPrintsSecondsAndNotRates() {
    List<Json> signing =
        stored(
                "mr-seconds-before.txt",
                "mr-seconds-after.txt",
                "--only",
                "sign",
                "--format",
                "json")
            .cases();
    assertThat(signing)
        .extracting(each -> each.get("baseline").number("value"))
        .containsExactlyInAnyOrder(1000.0, 125.0);
    assertThat(signing)
        .allSatisfy(each -> assertThat(each.number("ratio")).isCloseTo(2, within(1e-9)));
  }

  @Test
  void interruptedComparisonDecidesNothing() {
    Path junit = folder.resolve("junit.xml");
    Outcome outcome =
        stored("interrupted-compare/baseline", "interrupted-compare/candidate", "--junit", junit);
    assertThat(outcome.code()).isEqualTo(3);
    assertThat(outcome.words()).contains("2 inconclusive; the measuring was interrupted");
    assertThat(junit).content().contains("failures=\"1\"");
  }

  @Test
  void refusedComparisonLeavesAFailedTestAndNotAnEmptyFile() {
    Path junit = folder.resolve("junit.xml");
    Cli.run("compare", folder.resolve("a.json"), folder.resolve("b.json"), "--junit", junit)
        .assertRefused("a.json");
    assertThat(junit).content().contains("<failure");
  }

  @ParameterizedTest
  @CsvSource({
    "149, 0.06, slower",
    "200, 0.15, slower",
    "118, 0.03, slower",
    "118, 0.045, inconclusive"
  })
  void amongFortyCasesTheIntervalShownIsTheOneThatDecides(
      double after, double spread, String verdict) throws IOException {
    Function<Entry, List<Entry>> among =
        one ->
            Stream.concat(
                    Stream.of(one),
                    IntStream.range(1, 40)
                        .mapToObj(i -> Entry.timed("a.B.c" + i, 99.9, 100, 100.1)))
                .toList();
    Json worst =
        compare(
                among.apply(Entry.timed("a.B.c", 99, 100, 101)),
                among.apply(
                    Entry.timed("a.B.c", after * (1 - spread), after, after * (1 + spread))))
            .cases()
            .get(0);
    assertThat(worst.text("verdict")).isEqualTo(verdict);
    assertThat(worst.number("low") > 1.05).isEqualTo(verdict.equals("slower"));
  }

  @ParameterizedTest
  @CsvSource({
    "B/op, 0.0001, 24, , slower",
    "B/op, 0.0001, 0.0009, , same",
    "B/op, 24, 0, , faster",
    "ops/s, 10, 5, , slower",
    "ops/s, 10, 5, lower, faster",
    "ms, 10, 5, , faster",
    "'#', 10, 5, higher, slower",
    "'#', 0, 5, lower, slower"
  })
  void metricTakesItsDirectionFromItsUnitUnlessThatIsStated(
      String unit, double before, double after, String better, String verdict) throws IOException {
    List<Object> options = new ArrayList<>(List.of("--metric", "m"));
    if (better != null) {
      options.addAll(List.of("--better", better));
    }
    assertThat(
            compare(
                    List.of(with("avgt", 1, Map.of("·m", metric(unit, before)))),
                    List.of(with("avgt", 1, Map.of("m", metric(unit, after)))),
                    options.toArray())
                .cases()
                .get(0)
                .text("verdict"))
        .isEqualTo(verdict);
  }

  @Test
  void metricWhoseUnitDoesNotTellIsRefusedAndOneThatIsLostIsMissing() throws IOException {
    List<Entry> rate = List.of(with("avgt", 1, Map.of("m", metric("MB/sec", 5))));
    compare(rate, rate, "--metric", "m").assertRefused("MB/sec", "--better");
    assertThat(
            compare(rate, List.of(with("avgt", 1, Map.of())), "--metric", "m")
                .cases()
                .get(0)
                .text("verdict"))
        .isEqualTo("missing");
  }

  @Test
  void countersAreNotTakenForMembers() throws IOException {
    List<Entry> counters =
        List.of(
            with(
                "thrpt",
                2,
                Map.of("hits", metric("ops/s", 70.0123), "misses", metric("ops/s", 30.0123))));
    Outcome alone = compare(counters, counters);
    assertThat(alone.cases()).hasSize(1);
    assertThat(alone.err()).contains("were not judged");
    List<Entry> both =
        List.of(
            with(
                "thrpt",
                2,
                Map.of(
                    "offer",
                    metric("ops/s", 60.125),
                    "poll",
                    metric("ops/s", 39.875),
                    "made",
                    metric("ops/s", 40.125),
                    "failed",
                    metric("ops/s", 20.001),
                    "polled",
                    metric("ops/s", 39.874))));
    assertThat(compare(both, both).cases())
        .extracting(each -> each.text("member"))
        .containsExactlyInAnyOrder(null, "offer", "poll");
  }

  @ParameterizedTest
  @CsvSource({"ns/op, inconclusive", "us/op, faster"})
  void shortCallsUnderDifferentBlackholesAreNotJudged(String unit, String verdict)
      throws IOException {
    BiFunction<String, Double, List<Entry>> under =
        (jmh, time) ->
            List.of(
                new Entry("a.B.c", "avgt", unit)
                    .forks(time, time)
                    .field("jmhVersion", jmh)
                    .field("jdkVersion", "17.0.2"));
    assertThat(
            compare(under.apply("1.33", 4.0), under.apply("1.37", 1.3))
                .cases()
                .get(0)
                .text("verdict"))
        .isEqualTo(verdict);
  }

  @Test
  void openingSentenceNamesWhatDiffers() throws IOException {
    Path before =
        Entry.write(
            folder.resolve("a.json"),
            Entry.timed("a.B.c", 1, 1)
                .field("jdkVersion", "17")
                .field("jvmArgs", List.of("-Xmx1g")));
    Path after =
        Entry.write(
            folder.resolve("b.json"),
            Entry.timed("a.B.c", 1, 1)
                .field("jdkVersion", "25")
                .field("jvmArgs", List.of("-Xmx1g", "-XX:+UseZGC")));
    assertThat(Cli.run("compare", before, after).words())
        .startsWith(
            "Passed at a threshold of 5%: 1 same; the sides differ in Java (17 against 25) and JVM"
                + " flags (none against -XX:+UseZGC).");
  }

  private static Entry with(String mode, int threads, Map<String, Object> secondary) {
    return new Entry("a.B.c", mode, mode.equals("thrpt") ? "ops/s" : "ms/op")
        .forks(99.9, 100, 100.1)
        .metric("score", 100.0000001)
        .field("threads", threads)
        .field("secondaryMetrics", secondary);
  }

  private static Map<String, Object> metric(String unit, double score) {
    return Map.of(
        "scoreUnit",
        unit,
        "score",
        score,
        "rawData",
        List.of(List.of(0.999 * score), List.of(score), List.of(1.001 * score)));
  }

  private Outcome compare(List<Entry> before, List<Entry> after, Object... options)
      throws IOException {
    return run(
        Entry.write(folder.resolve("a.json"), before.toArray(Entry[]::new)),
        Entry.write(folder.resolve("b.json"), after.toArray(Entry[]::new)),
        Stream.concat(Stream.of("--format", "json"), Arrays.stream(options)).toArray());
  }

  private static Outcome stored(String before, String after, Object... options) {
    return run(CASES.resolve(before), CASES.resolve(after), options);
  }

  private static Outcome run(Path before, Path after, Object... options) {
    return Cli.run(
        Stream.concat(Stream.of("compare", before, after), Arrays.stream(options)).toArray());
  }
}
