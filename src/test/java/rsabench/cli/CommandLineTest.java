package rsabench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.support.Entry;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Runs;

class CommandLineTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "-l,true",
    "-f,true",
    "Pss,true",
    "Oaep.*crypt,true",
    "rsa,false",
    "rsa --bits 2048,false",
    "rsa -f 1,true",
    "run,false",
    "report,false",
    "--bits,false",
    "reprot,false",
    "(,false"
  })
  void firstArgumentDecidesWhoParses(String line, boolean jmh) {
    assertThat(Main.isForJmh(List.of(line.split(" ")))).isEqualTo(jmh);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "reprot x|Did you mean 'report'?",
        "rnu|Did you mean 'run'?",
        "lsit|Did you mean 'list'?",
        "run --profil quick|Did you mean '--profile'?",
        "run rsx|no suite 'rsx'",
        "--profile fast|quick, standard, thorough",
        "--bits 2k|not '2k'",
        "--bits 2048,|not ''",
        "--bits 64|refuses 64 bits",
        "--provider Acme|no provider 'Acme'",
        "--param size=1|parameter 'size'",
        "--param size|NAME=V1,V2",
        "--only nothing|matches no benchmark",
        "--only (|not a regular expression",
        "--format pdf|pdf",
        "--resume x --bits 2048|as it was planned",
        "report|INPUT"
      })
  void badUsageIsRefusedWithItsCause(String line, String message) {
    Cli.line(line).assertRefused(message);
  }

  @Test
  void dryRunPlansFortyCasesAndWritesNothing() {
    Outcome plan = Cli.run("--dry-run", "--out", folder.resolve("run")).succeeded();

    assertThat(plan.words())
        .contains("40 cases with 3 forks each")
        .containsPattern("about \\d+ min");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void caseThatCannotExistIsLeftOutWithItsReason() {
    List<Json> cases =
        Cli.run(
                "--dry-run",
                "--only",
                "encrypt",
                "--bits",
                "1024,2560",
                "--provider",
                "jdk",
                "--param",
                "messageBytes=128",
                "--format",
                "json")
            .cases();

    assertThat(cases)
        .extracting(c -> c.get("params").text("bits"), c -> c.text("status"), c -> c.text("reason"))
        .containsExactly(
            tuple("2560", "pending", null),
            tuple(
                "1024",
                "skipped",
                "OAEP with SHA-256 at 1024 bits holds at most 62 bytes, not 128."));
  }

  @Test
  void existingRunIsNeverOverwritten() throws IOException {
    String before = Files.readString(Runs.cubic(folder).resolve("jmh.json"));

    Cli.run("run", "--out", folder).assertRefused("already holds a run");

    assertThat(folder.resolve("jmh.json")).hasContent(before);
  }

  @Test
  void unwritableFolderIsRefusedBeforeMeasuring() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));

    Cli.run("run", "--out", file.resolve("run")).assertRefused("Cannot write to");
  }

  @Test
  void runFromAnotherMachineIsNotResumed() {
    Cli.run("run", "--resume", Runs.cubic(folder)).assertRefused("Test CPU", "never pooled");
  }

  @Test
  void reportNeverReplacesAnInputOrAnotherRunsReport() throws IOException {
    Path input = Entry.write(folder.resolve("report.json"), Entry.timed("a.B.c", 1));

    Cli.run("report", input, "--out", folder).assertRefused("is an input");
    Cli.run("report", input, "--out", Runs.cubic(folder.resolve("run")))
        .assertRefused("holds a run");
  }

  @Test
  void listNamesSuitesBenchmarksAndProviders() {
    assertThat(Cli.run("list").succeeded().out())
        .contains("rsa", "rsabench.bench.Pss.sign", "SunJCE", "BC");
  }

  @Test
  void everyCommandsHelpHasAnExample() {
    for (String command : RootCommand.COMMANDS.keySet()) {
      assertThat(Cli.run(command, "-h").succeeded().out())
          .contains("  java -jar benchmarks.jar " + command);
    }
  }
}
