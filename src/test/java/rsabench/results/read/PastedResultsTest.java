package rsabench.results.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.cli.Cli;
import rsabench.support.Entry;
import rsabench.support.Json;
import rsabench.support.Outcome;

/** Results that were cut, repeated or reshaped on their way into a file. */
class PastedResultsTest {
  private static final String HEADER = "Benchmark Mode Cnt Score Error Units\n";
  private static final String LOG =
      """
      # Benchmark mode: Average time, time/op
      # Benchmark: a.Seal.sign
      # Fork: 1 of 1
      Iteration   1: 1.000 ms/op
      Iteration   2: 1.001 ms/op
      Iteration   3: 1.002 ms/op
      """;
  private static final String OPENSSL =
      "sign verify sign/s verify/s\nrsa 2048 bits 0.001000s 0.000050s 1000.0 20000.0\n";
  private static final String BSSL =
      "Did 1000 RSA 2048 signing operations in 1000000us (1000.0 ops/sec)\n";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void tableThatRepeatsOnlySomeCasesAddsTheOthers() throws IOException {
    file(
        "r/table.txt",
        HEADER
            + "Seal.sign avgt 2 1.500 ms/op\n"
            + "Seal.tiny avgt 2 ≈ 10⁻⁶ ms/op\n"
            + "Seal.open avgt 2 7.000 ms/op\n");
    Entry.write(
        folder.resolve("r/all.json"),
        Entry.timed("a.Seal.sign", 1.0001, 2.0002),
        Entry.timed("a.Seal.tiny", 1e-6, 2e-6));
    Outcome report = Cli.report(folder.resolve("r"), "--format", "json");
    assertThat(report.cases())
        .extracting(c -> c.text("benchmark"))
        .containsExactlyInAnyOrder("a.Seal.sign", "a.Seal.tiny", "Seal.open");
    assertThat(report.err()).contains("(2 of 3)");
    assertThat(report.json().get("warningKinds").items())
        .extracting(Json::value)
        .doesNotContain("pooled");
  }

  @Test
  void candidateThatThrewPartwayFailsTheGate() throws IOException {
    Outcome gate =
        Cli.run("compare", file("a.log", LOG), file("b.log", LOG + "Iteration   4: <failure>\n"));
    assertThat(gate.code()).isEqualTo(1);
    assertThat(gate.words()).contains("failed partway");
  }

  @Test
  void pooledTablesKeepTheirStatedErrors() throws IOException {
    for (int run = 0; run < 3; run++) {
      file("a/" + run + ".txt", HEADER + "Seal.sign avgt 5 10.0" + run + "0 ± 9.000 ms/op\n");
      file("b/" + run + ".txt", HEADER + "Seal.sign avgt 5 11.5" + run + "0 ± 9.000 ms/op\n");
    }
    assertThat(Cli.run("compare", folder.resolve("a"), folder.resolve("b"), "--strict").code())
        .isEqualTo(3);
  }

  @Test
  void loneRowOfAProfilerIsNotJudgedAsATime() throws IOException {
    String row = HEADER + "Seal.sign:gc.alloc.rate.norm thrpt 5 %s ± 0.100 B/op\n";
    Outcome gate =
        Cli.run(
            "compare",
            file("a.txt", row.replace("%s", "100.000")),
            file("b.txt", row.replace("%s", "900.000")),
            "--strict");
    assertThat(gate.code()).isEqualTo(3);
    assertThat(gate.words()).contains("sign:gc.alloc.rate.norm", "--metric");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        OPENSSL + "rsa 4096 bi",
        OPENSSL + "0.000200s 150.0 5000.0",
        OPENSSL + " 256 bits ecdsa (nis",
        BSSL + "Did 90 RSA 4096 sig",
        BSSL + "in 1000000us (90.0 ops/sec)"
      })
  void partOfARowIsReportedWithItsLine(String text) throws IOException {
    assertThat(Cli.report(file("s.txt", text)).words())
        .contains("line " + text.lines().count() + ": this is only a part");
  }

  @Test
  void opensslTableInMarkdownIsRead() throws IOException {
    Path table =
        file(
            "s.md",
            "| | sign | verify | sign/s | verify/s |\n"
                + "|--|--|--|--|--|\n"
                + "| rsa 2048 bits | 0.001000s | 0.000050s | 1000.0 | 20000.0 |\n");
    assertThat(Cli.cases(table)).extracting(c -> c.number("mean")).containsExactly(1000.0, 20000.0);
  }

  @Test
  void rowsWithParametersNeedTheirHeader() throws IOException {
    Cli.run("report", file("t.txt", "Seal.sign 2048 avgt 5 1.000 ± 0.100 ms/op\n"))
        .assertRefused("line 1", "no header");
  }
}
