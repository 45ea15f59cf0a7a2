package rsabench.results.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.cli.Cli;
import rsabench.results.read.InputLimits;
import rsabench.support.Entry;
import rsabench.support.Json;
import rsabench.support.Outcome;

class FoldersTest {
  @TempDir Path folder;

  private Path result(String name, Entry... entries) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Entry.write(folder.resolve(name), entries);
  }

  private Path zipped(String name) throws IOException {
    Path zip = folder.resolve(name + ".zip");
    try (FileSystem inside = FileSystems.newFileSystem(zip, Map.of("create", true))) {
      for (Path file : ResultFolder.files(folder.resolve(name))) {
        Path copy = inside.getPath(folder.relativize(file).toString());
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    return zip;
  }

  @Test
  void bareScoreThatTwoRunsShareByChanceCountsTwiceButACopyDoesNot() throws IOException {
    String table =
        "Benchmark Mode Cnt Score Error Units\nB.slow avgt 3.000 ms/op\nB.fast avgt %s ms/op\n";
    Files.writeString(folder.resolve("a.txt"), table.replace("%s", "1.000"));
    Files.writeString(folder.resolve("b.txt"), table.replace("%s", "1.200"));
    Files.writeString(folder.resolve("copy.txt"), table.replace("%s", "1.200"));

    Outcome report = Cli.report(folder, "--format", "json");

    assertThat(report.cases()).extracting(c -> c.number("forks")).containsExactly(2.0, 2.0);
    assertThat(report.err()).contains("copy.txt").doesNotContain("b.txt");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void differentCasesAddUpAndTheSameCaseIsMoreForks(boolean zip) throws IOException {
    result("r/one.json", Entry.timed("a.Seal.sign", 1, 2));
    result("r/more/two.json", new Entry("a.Seal.sign", "avgt", "us/op").forks(3000, 6000));
    result("r/run.json", Entry.timed("a.Wrap.open", 5));
    Files.writeString(folder.resolve("r/notes.md"), "Measured on Monday.");
    Files.writeString(folder.resolve("r/package.json"), "{\"name\": \"site\"}");

    Outcome report = Cli.report(zip ? zipped("r") : folder.resolve("r"), "--format", "json");

    assertThat(report.cases())
        .extracting(c -> c.text("benchmark"), c -> c.number("forks"))
        .containsExactly(tuple("a.Seal.sign", 4.0), tuple("a.Wrap.open", 1.0));
    assertThat(report.cases().get(0).number("mean")).isCloseTo(3000, within(1e-6));
    assertThat(report.json().get("warningKinds").items())
        .extracting(Json::value)
        .contains("passed-over", "pooled");
    assertThat(report.err()).contains("notes.md", "package.json", "in 1 case");
    assertThat(report.out()).doesNotContain(folder.toString());
  }

  @Test
  void oneRunInTwoFormatsIsCountedOnce() throws IOException {
    result("r/results.json", Entry.timed("a.Seal.sign", 1.0001, 2.0002));
    Files.writeString(
        folder.resolve("r/human.txt"),
        "Benchmark Mode Cnt Score Error Units\nSeal.sign avgt 2 1.500 ms/op\n");

    Outcome report = Cli.report(folder.resolve("r"), "--format", "json");

    assertThat(report.cases()).extracting(c -> c.number("forks")).containsExactly(2.0);
    assertThat(report.err()).contains("human.txt, which repeats");
  }

  @Test
  void filesFromOtherEnvironmentsAreNotPooled() throws IOException {
    result("r/a.json", Entry.timed("a.Seal.sign", 1).field("jdkVersion", "17"));
    result("r/b.json", Entry.timed("a.Seal.sign", 2).field("jdkVersion", "21"));

    Cli.run("report", folder.resolve("r"))
        .assertRefused("a.json", "b.json", "17 against 21", "separate inputs");
  }

  @Test
  void comparesFoldersAndZipsUnlessAFileIsDamaged() throws IOException {
    result(
        "before/1.json", Entry.timed("a.Seal.sign", 1, 1.01), Entry.timed("a.Wrap.open", 1, 1.001));
    result("before/2.json", Entry.timed("a.Seal.sign", 0.99, 1.001));
    result(
        "after/1.json", Entry.timed("a.Seal.sign", 3, 3.01), Entry.timed("a.Wrap.open", 1, 1.001));
    result("after/2.json", Entry.timed("a.Seal.sign", 2.99, 3.001));

    Outcome compared = Cli.run("compare", zipped("before"), zipped("after"));

    assertThat(compared.code()).isEqualTo(1);
    assertThat(compared.words()).contains("1 slower, 1 same", "3.00 times");
    Files.writeString(folder.resolve("before/3.json"), "[{\"jmhVersion\": \"1.3");
    Cli.run("compare", folder.resolve("before"), folder.resolve("after"))
        .assertRefused("3.json", "truncated");
  }

  @Test
  void historyReadsAZipOfTablesAndJson() throws IOException {
    for (int run = 1; run <= 12; run++) {
      double time = (run > 6 ? 20 : 10) + run % 3 * 0.01;
      if (run > 3) {
        result("h/run-" + run + ".json", Entry.timed("a.Seal.sign", time));
      }
      Files.createDirectories(folder.resolve("h"));
      Files.writeString(
          folder.resolve("h/run-" + run + ".txt"), "Seal.sign avgt 5 " + time + " ± 0.10 ms/op\n");
    }

    Json history = Cli.run("history", zipped("h"), "--format", "json").succeeded().json();

    assertThat(history.get("runs").items()).hasSize(12);
    assertThat(history.get("changes").items())
        .extracting(c -> c.text("at"))
        .containsExactly("run-7");
  }

  @Test
  void archiveOrBinaryFileIsRefused() throws IOException {
    String header = "\0".repeat(257) + "ustar" + "\0".repeat(250);
    Path tar =
        Files.writeString(folder.resolve("r.tar"), header + "\nSeal.sign avgt 5 1.5 ms/op\n");
    Cli.run("report", tar).assertRefused("is a tar archive");
    Cli.run("report", Files.write(folder.resolve("r.bin"), new byte[999]))
        .assertRefused("not JMH JSON");
  }

  @Test
  void zippedRunIsTheSameRun() throws IOException {
    FileUtils.copyDirectory(
        Path.of("src/test/resources/version-1/finished").toFile(), folder.resolve("run").toFile());

    assertThat(Cli.report(zipped("run"), "--format", "csv").out().replace("run.zip", "run"))
        .isEqualTo(Cli.report(folder.resolve("run"), "--format", "csv").out());
  }

  @Test
  void zipThatUnpacksPastTheLimitOrIsCutIsRefused() throws IOException {
    Path zip = folder.resolve("big.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      out.setLevel(1);
      byte[] mebibyte = new byte[1 << 20];
      for (int i = 0; i <= InputLimits.MAX_BYTES >> 20; i++) {
        out.putNextEntry(new ZipEntry(i + ".log"));
        out.write(mebibyte);
      }
    }

    Cli.run("report", zip).assertRefused("big.zip", "larger than the limit of 512 MiB");
    Files.write(zip, Arrays.copyOf(Files.readAllBytes(zip), 1000));
    Cli.run("report", zip).assertRefused("big.zip", "truncated");
  }

  @Test
  void reportNeverOverwritesAResultInItsFolder() throws IOException {
    result("r/report.json", Entry.timed("a.Seal.sign", 1));

    Cli.run("report", folder.resolve("r"), "--out", folder.resolve("r"))
        .assertRefused("report.json is an input");
  }

  @Test
  void casesThatRunJsonListsAndJmhJsonLacksAreNamed() throws IOException {
    Path whole = Path.of("src/test/resources/version-1/finished");
    List<Json> entries = Json.read(whole.resolve("jmh.json")).items();
    Files.copy(whole.resolve("run.json"), folder.resolve("run.json"));
    Files.writeString(folder.resolve("jmh.json"), Json.write(List.of(entries.get(0).value())));

    Outcome report = Cli.report(folder, "--format", "json");

    assertThat(report.json().get("notMeasured").items())
        .filteredOn(c -> c.text("status").equals("lost"))
        .hasSize(entries.size() - 1);
    assertThat(report.json().get("warningKinds").items()).extracting(Json::value).contains("lost");
    Cli.run("compare", folder, whole).assertRefused("is lost from jmh.json");
    assertThat(Cli.run("compare", whole, folder).code()).isEqualTo(1);
  }
}
