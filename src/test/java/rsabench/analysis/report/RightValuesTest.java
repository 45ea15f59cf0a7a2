package rsabench.analysis.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.cli.Cli;
import rsabench.support.Entry;
import rsabench.support.Json;
import rsabench.support.Outcome;

/** What a report makes of the less usual results of JMH. */
class RightValuesTest {
  @TempDir Path folder;

  private Path file(Entry... entries) throws IOException {
    return Entry.write(folder.resolve("r.json"), entries);
  }

  @ParameterizedTest
  @ValueSource(strings = {"·", "Â·", "?", ":"})
  void groupHasItsOwnMedianAndNotAMembers(String dot) throws IOException {
    String csv =
        """
        Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%),Unit
        demo.Cache.rw,sample,2,15333,32.945285,16.685775,us/op
        demo.Cache.rw:rw·p0.50,sample,2,1,0.081000,NaN,us/op
        demo.Cache.rw:write,sample,2,829,607.295151,302.336036,us/op
        demo.Cache.rw:write·p0.50,sample,2,1,127.616000,NaN,us/op
        """;

    Json group =
        Cli.cases(Files.writeString(folder.resolve("r.csv"), csv.replace("·", dot))).get(0);

    assertThat(group.number("median")).isEqualTo(0.081);
    assertThat(group.get("secondary").get("write:p0.50").number("score")).isEqualTo(127.616);
  }

  @Test
  void eventsAreShownForEachIterationAndAsASum() throws IOException {
    Path file =
        file(
            Entry.timed("a.Pack.squeeze", 1, 1, 1)
                .field(
                    "secondaryMetrics",
                    Json.parse(
                            "{\"bytes\": {\"score\": 2100, \"scoreUnit\": \"#\", \"rawData\":"
                                + " [[700], [700], [700]]}}")
                        .value()));

    assertThat(Cli.report(file).words())
        .contains("For each iteration Sum of all iterations", "700 2,100");
    assertThat(Cli.cases(file).get(0).get("secondary").get("bytes").number("perIteration"))
        .isEqualTo(700);
  }

  @Test
  void moreIterationsAreNotMoreEvents() throws IOException {
    String table = "A.b avgt 5 10.000 ± 0.100 us/op\nA.b:bytes avgt 5 3500.000 #\n";

    Outcome compared =
        Cli.run(
            "compare",
            Files.writeString(folder.resolve("a.txt"), table),
            Files.writeString(
                folder.resolve("b.txt"), table.replace(" 5 ", " 20 ").replace("3500", "14000")),
            "--metric",
            "bytes",
            "--better",
            "lower",
            "--format",
            "json");

    assertThat(compared.cases().get(0).number("ratio")).isCloseTo(1, within(1e-9));
  }

  @Test
  void titlesNameTheThreadsThatTellThemApart() throws IOException {
    Path file =
        file(
            Entry.timed("a.Cache.a", 1).field("threads", 3),
            Entry.timed("a.Cache.b", 2).field("threads", 3),
            Entry.timed("a.Cache.c", 3).field("threads", 4),
            Entry.timed("a.Cache.d", 4).field("threads", 4));

    assertThat(Cli.report(file).words())
        .contains("Cache on 3 threads: statistics", "Cache on 4 threads: statistics");
  }

  @Test
  void noForkAndNoWarmUpAreWarnedOf() throws IOException {
    Path file =
        file(
            Entry.timed("a.Seal.sign", 1)
                .iterations(99, 101)
                .field("forks", 0)
                .field("warmupIterations", 0));

    assertThat(Cli.report(file, "--format", "json").json().get("warningKinds").items())
        .extracting(Json::value)
        .containsExactly("no-fork", "no-warm-up");
  }

  @Test
  void metricWithNoNumberHasNoTable() throws IOException {
    Path file =
        file(
            Entry.timed("a.Seal.sign", 1, 2)
                .field(
                    "secondaryMetrics", Map.of("asm", Map.of("score", "NaN", "scoreUnit", "---"))));

    assertThat(Cli.report(file).out()).doesNotContain("asm", "Secondary", "turns");
  }

  @Test
  void parameterMayHoldAComma() throws IOException {
    Path file =
        file(
            Stream.of("1", "1,000", "2,000")
                .map(size -> Entry.timed("a.List.sort", 1, 1.01).param("size", size))
                .toArray(Entry[]::new));
    Function<String, List<String>> chosen =
        values ->
            Cli.run("compare", file, file, "--param", "size=" + values, "--format", "json")
                .cases()
                .stream()
                .map(c -> c.get("params").text("size"))
                .toList();

    assertThat(chosen.apply("1,000")).containsExactly("1,000");
    assertThat(chosen.apply("1,2\\,000")).containsExactlyInAnyOrder("1", "2,000");
  }
}
