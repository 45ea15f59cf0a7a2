package rsabench.results.read.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import rsabench.analysis.cases.Evidence;
import rsabench.analysis.stats.Estimate;
import rsabench.cli.Cli;
import rsabench.support.Json;

class JmhCsvTest {
  private static final String CLEAN =
      """
      "Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%)","Unit","Param: size"
      "a.B.c","avgt",1,5,23.484553,9.470242,"ns/op",10
      "a.B.d","avgt",1,5,1234.500000,NaN,"ns/op",
      """;

  @TempDir Path folder;

  /** JMH writes CSV under this name when given -rff without -rf. */
  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("x.json"), text);
  }

  @Test
  void readsScoresAndLeavesOutAnEmptyParameter() throws IOException {
    assertThat(Cli.cases(file(CLEAN)))
        .extracting(
            c -> c.number("mean"),
            c -> c.number("n"),
            c -> c.number("scoreError"),
            c -> c.get("params").map())
        .containsExactly(
            tuple(23.484553, 5.0, 9.470242, Map.of("size", "10")),
            tuple(1234.5, 5.0, null, Map.of()));
  }

  static Stream<String> savedForms() {
    String semicolons = CLEAN.replace(',', ';');
    return Stream.of(
        "\uFEFF" + CLEAN.replace("\n", "\r\n\r\n"),
        semicolons,
        CLEAN.replace(',', '\t').replace("\"", ""),
        CLEAN.replaceAll("(\\d+)\\.(\\d{6})", "\"$1,$2\"").replace("99.9", "99,9"),
        "sep=;\nResults of Monday\n"
            + semicolons.replaceAll("(\\d+)\\.(\\d{6})", "$1,$2")
            + ";;;;;;;\n",
        CLEAN.replace("1234.500000", "\"1,234.50\""),
        CLEAN.replace("1234.500000", "1.2345E+03"),
        CLEAN.replace("Score", "Mean"));
  }

  @ParameterizedTest
  @MethodSource("savedForms")
  void fileAsPeopleSaveItGivesTheSameResult(String saved) throws IOException {
    List<Json> clean = Cli.cases(file(CLEAN));

    assertThat(Cli.cases(file(saved))).isEqualTo(clean);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "23.484553|23,484553|line 2 has 9 fields",
        "23.484553|23.484.553|line 2: '23.484.553' is not a number",
        "1234.500000|'\"1,234\"'|line 3: '1,234' is not a number with this file's decimal mark",
        "',NaN,\"ns/op\",'|''|line 3 has 5 fields",
        "'NaN,\"ns/op\",'|'NaN,\"ns/'|truncated"
      })
  void ambiguousOrBrokenRowIsRefused(String part, String replacement, String message)
      throws IOException {
    Cli.run("report", file(CLEAN.replace(part, replacement))).assertRefused("x.json", message);
  }

  @Test
  void percentileAndProfilerRowsJoinTheirCase() throws IOException {
    List<Json> cases =
        Cli.cases(
            file(
                """
                Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%),Unit
                a.B.c:·gc.count,sample,4,5,17,NaN,counts
                a.B.c,sample,4,1000,2.5,0.1,ms/op
                a.B.c:c·p0.50,sample,4,1,2.0,NaN,ms/op
                a.B.c:p1.00,sample,4,1,30.0,NaN,ms/op
                """));

    assertThat(cases).hasSize(1);
    assertThat(Stream.of("threads", "n", "mean", "median", "max", "sd").map(cases.get(0)::number))
        .containsExactly(4.0, 1000.0, 2.5, 2.0, 30.0, null);
    assertThat(cases.get(0).get("secondary").get("gc.count").number("score")).isEqualTo(17);
  }

  @Test
  void statedErrorBecomesA95PercentInterval() throws IOException {
    Json read = Cli.cases(file(CLEAN.replace("23.484553,9.470242", "100.0,9.0"))).get(0);

    // With 4 degrees of freedom the stated standard error is 1.045%. Forks add 4.2%, with 8.
    double halfWidth =
        Estimate.sum(List.of(new Estimate(0, 0.0104526, 4), Evidence.BETWEEN_FORKS))
            .halfWidth(0.95);
    assertThat(halfWidth).isCloseTo(0.098, within(0.001));
    assertThat(read.number("low")).isCloseTo(100 / Math.exp(halfWidth), within(1e-3));
    assertThat(read.number("high")).isCloseTo(100 * Math.exp(halfWidth), within(1e-3));
  }
}
