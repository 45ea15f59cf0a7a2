package rsabench.results.read.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.cli.Cli;
import rsabench.support.Entry;
import rsabench.support.Json;
import rsabench.support.Outcome;

class JmhTextTest {
  private static final String TABLE =
      """
      Benchmark     (bits)   Mode  Cnt     Score    Error  Units
      Seal.sign       2048  thrpt   15   800.250 ±  4.125  ops/s
      Seal.sign       4096  thrpt   15   120.500 ±  0.750  ops/s
      """;
  private static final String LOG =
      """
      # JMH version: 1.37
      # VM options: -Xmx1g -Ddb.password=open sesame -ea
      # Measurement: 2 iterations, 1 s each
      # Threads: 2 threads, will synchronize iterations
      # Benchmark mode: Average time, time/op
      # Benchmark: demo.Seal.sign

      # Warmup Fork: 1 of 1
      Iteration   1: 90,000 us/op

      # Fork: 1 of 2
      # Warmup Iteration   1: 30,000 us/op
      Iteration   1: 10,000 us/op
      Iteration   2: the benchmark says 7 things
      12,000 us/op

      # Fork: 2 of 2
      # Warmup Iteration   1: 30,000 us/op
      Iteration   1: 11,000 ±(99.9%) 0,500 us/op
      Iteration   2: 15,000 us/op

      Benchmark  Mode  Cnt   Score    Error  Units
      Seal.sign  avgt    4  12,000 ± 13,959  us/op
      """;

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  static Stream<UnaryOperator<String>> consoles() {
    return Stream.of(
        text -> text,
        text -> text.replace("\n", "\r\n"),
        text -> text.replace("±", "?"),
        text -> text.replace("±", "Â±"),
        text -> text.replace("±", "+/-"),
        text -> text.replaceAll("(\\d)\\.(\\d{3})", "$1,$2"),
        text -> text.replaceAll(" +", " "),
        text -> text.replaceAll(" {2,}", "\t"),
        text -> text.replaceAll("(?m)^", "[info] "),
        text -> text.replaceAll("(?m)^", "//"),
        text -> text.replaceAll("(?m)^", "[2026-01-05T10:00:00.123Z] "),
        text -> text.replaceAll("(?m)^", "10:00:00.123 INFO o.g.Runner 12 "),
        text -> text.replaceAll("(?m)^", "\u001b[0m[\u001b[34minfo\u001b[0m] "),
        text -> "Faster than main. See Seal.java.\n\n```text\n" + text + "```\nThanks, all.\n",
        text -> "Downloading a dependency\n".repeat(5000) + text);
  }

  @ParameterizedTest
  @MethodSource("consoles")
  void tableGivesItsScoresAndParameters(UnaryOperator<String> console) throws IOException {
    Outcome report = Cli.report(file("t.txt", console.apply(TABLE)), "--format", "json");

    assertThat(report.cases())
        .extracting(
            c -> c.text("benchmark"),
            c -> c.get("params").map(),
            c -> c.number("mean"),
            c -> c.number("scoreError"),
            c -> c.number("n"))
        .containsExactly(
            tuple("Seal.sign", Map.of("bits", "2048"), 800.25, 4.125, 15.0),
            tuple("Seal.sign", Map.of("bits", "4096"), 120.5, 0.75, 15.0));
    assertThat(report.json().get("warningKinds").items())
        .extracting(Json::value)
        .doesNotContain("unread");
  }

  @ParameterizedTest
  @MethodSource("consoles")
  void logGivesItsForksWithoutTheWarmUp(UnaryOperator<String> console) throws IOException {
    Outcome report = Cli.report(file("run.log", console.apply(LOG)), "--format", "json");

    assertThat(report.cases()).hasSize(1);
    Json only = report.cases().get(0);
    assertThat(only.text("benchmark")).isEqualTo("demo.Seal.sign");
    assertThat(Stream.of("threads", "forks", "n", "mean", "median").map(only::number))
        .containsExactly(2.0, 2.0, 4.0, 12.0, 11.5);
    assertThat(only.number("sd")).isCloseTo(2.16, within(0.001));
    assertThat(report.out()).contains("-Ddb.password=*** -ea").doesNotContain("sesame");
    assertThat(report.err()).isEmpty();
  }

  @Test
  void valuesMayHoldSpacesOrBeAbsent() throws IOException {
    String table =
        """
        Benchmark      (a)        (b)  Mode  Cnt   Score   Error  Units
        Text.scan  one two     x avgt  avgt       10.000          ns/op
        Text.scan      N/A  1,000 (k)  avgt       20.000          ns/op
        """;

    assertThat(Cli.cases(file("t.txt", table)))
        .extracting(c -> c.get("params").map())
        .containsExactly(Map.of("a", "one two", "b", "x avgt"), Map.of("b", "1,000 (k)"));
  }

  @Test
  void markdownTableIsRead() throws IOException {
    String table =
        """
        | Benchmark | (n) | Mode | Cnt | Score | Error | Units |
        |---|---|---|---|---|---|---|
        | `Text.scan` | 8 | avgt | 5 | **10.500** | ± 0.250 | ns/op |
        """;

    assertThat(Cli.cases(file("t.md", table)))
        .extracting(c -> c.number("mean"), c -> c.number("scoreError"))
        .containsExactly(tuple(10.5, 0.25));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Seal.open       2048  thrpt   15   800.2",
        "Seal.open       2048  thr",
        "Seal.open  -- blows up --",
        "Seal.open       2048  thrpt   15   800.250 ±  4.125  ops/",
        "Seal.open  thrpt   15   800.250 ±  4.125  ops/s",
        "Seal.open 2048 thrpt 15 12,345 ± 678 ops/s"
      })
  void rowThatCannotBeReadIsNamedAndNoGatePassesOverIt(String row) throws IOException {
    Path table = file("t.txt", TABLE + row);

    Outcome report = Cli.report(table, "--format", "json");

    assertThat(report.cases()).hasSize(2);
    assertThat(report.json().get("warningKinds").items())
        .extracting(Json::value)
        .contains("unread");
    assertThat(report.err()).contains("t.txt, line 4");
    Cli.run("compare", table, table).assertRefused("could hide a slowdown", "t.txt, line 4");
  }

  @Test
  void logWithLinesCutOutFallsBackOnItsResult() throws IOException {
    Outcome report =
        Cli.report(
            file("run.log", LOG.replace("Iteration   1: 10,000 us/op", "...")), "--format", "json");

    assertThat(report.cases())
        .extracting(c -> c.number("mean"), c -> c.number("n"), c -> c.number("sd"))
        .containsExactly(tuple(12.0, 4.0, null));
    assertThat(report.json().get("warningKinds").items())
        .extracting(Json::value)
        .contains("shortened-log");
  }

  @Test
  void logThatStopsEarlyOrFailsSaysSo() throws IOException {
    String start = LOG.substring(0, LOG.indexOf("# Fork: 2"));

    assertThat(Cli.report(file("a.log", start)).err())
        .contains("a.log, line 12: the log stops before Seal.sign");
    assertThat(
            Cli.report(file("b.log", start + "# Fork: 2 of 2\nIteration   1: <failure>\n")).err())
        .contains("b.log, line 18: Seal.sign on 2 threads failed");
  }

  @Test
  void roundingIsNotTakenForAChange() throws IOException {
    String row =
        "Benchmark  Mode  Cnt  Score   Error  Units\nA.b  avgt    3  0.002 ± 0.001  ms/op\n";

    Outcome compared =
        Cli.run(
            "compare",
            file("a.txt", row),
            file("b.txt", row.replace("0.002", "0.003")),
            "--format",
            "json");

    assertThat(compared.cases().get(0).text("verdict")).isEqualTo("inconclusive");
    assertThat(compared.json().get("warningKinds").items())
        .extracting(Json::value)
        .contains("rounded");
    assertThat(
            Cli.cases(file("c.txt", row.replace("0.002 ± 0.001", "≈ 10⁻⁴"))).get(0).number("mean"))
        .isNull();
  }

  @Test
  void tableIsComparedWithJsonUnderItsFullName() throws IOException {
    Path json =
        Entry.write(
            folder.resolve("a.json"),
            Entry.timed("org.demo.Seal.sign", 1, 1.01, 0.99).field("threads", 4));
    Path table =
        file(
            "b.txt",
            "Benchmark  Mode  Cnt  Score   Error  Units\n"
                + "o.d.Seal.sign  avgt   15  2.000 ± 0.010  ms/op\n");

    Outcome compared = Cli.run("compare", json, table, "--format", "json");

    assertThat(compared.cases())
        .extracting(c -> c.text("benchmark"), c -> c.text("verdict"))
        .containsExactly(tuple("org.demo.Seal.sign", "slower"));
    assertThat(compared.json().get("warningKinds").items())
        .extracting(Json::value)
        .contains("name-completed");
  }

  @Test
  void membersOfAGroupInATableAreJudged() throws IOException {
    String table =
        """
        Benchmark        Mode  Cnt     Score   Error  Units
        Cache.rw        thrpt   15  1010.000 ± 1.000  ops/s
        Cache.rw:read   thrpt   15  1000.000 ± 1.000  ops/s
        Cache.rw:write  thrpt   15    10.000 ± 0.010  ops/s
        """;

    Outcome compared =
        Cli.run(
            "compare",
            file("a.txt", table),
            file("b.txt", table.replace("1010.", "1002.").replace(" 10.000", "  2.000")));

    assertThat(compared.code()).isEqualTo(1);
    assertThat(compared.words()).contains("Cache.rw:write takes 5.00 times as long");
  }

  @Test
  void latexIsNamedWithItsRemedy() throws IOException {
    Cli.run("report", file("r.tex", "\\multicolumn{1}{c|}{\\texttt{Benchmark}} &"))
        .assertRefused("JMH's LaTeX", "-rf json");
  }
}
