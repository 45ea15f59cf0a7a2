package rsabench.study.papers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.cli.Cli;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Profile;
import rsabench.output.document.Warning;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Runs;

class ReproduceTest {
  private static final String NADERI = "naderi-2026";
  private static final Path REFERENCE = Path.of("results", "reference", "papers");

  @TempDir Path folder;

  @Test
  void publishedProtocolsTakeThePapersCountsInEveryProfile() {
    assertThat(
            Papers.plan(Papers.chosen(List.of("all"))).cases().stream()
                .filter(each -> Protocol.isPublished(each.id()))
                .map(
                    each ->
                        List.of(
                            each.warmUp().iterations(each.call()),
                            each.turns(Profile.THOROUGH),
                            each.forks(Profile.THOROUGH)))
                .distinct())
        .containsExactlyInAnyOrder(List.of(20, 200, 1), List.of(0, 3, 1), List.of(0, 10, 1));
  }

  @Test
  void aPaperIsMeasuredAlikeAloneAndAmongTheOthers() {
    List<String> all = Papers.chosen(List.of("all"));
    for (String paper : all) {
      assertThat(efforts(all)).as(paper).containsAll(efforts(List.of(paper)));
    }
  }

  @Test
  void tablesHaveOurRowsUnderThePapersAndClaimsTheirFile() throws IOException {
    Outcome outcome =
        Cli.run("reproduce", NADERI, "--from", cubic(), "--out", folder.resolve("out")).succeeded();
    assertThat(outcome.words())
        .contains(
            "Signing 4096 Paper 200 5.621 5.540 0.454 5.350 10.654 9.06",
            "Signing 4096 Here, our method 600 8.00 8.00 0 8.00 8.00 64.0",
            "does not fit");
    List<String> claims = Files.readAllLines(folder.resolve("out/claims.csv"));
    assertThat(claims.get(0)).isEqualTo("claim,published,measured,low,high,verdict");
    assertThat(claims.get(1)).contains(NADERI + " 1a", ",29.0,").endsWith(",does not hold");
  }

  @Test
  void committedClaimsAreWhatTheCommittedRunGives() throws IOException {
    Cli.run("reproduce", "all", "--from", REFERENCE, "--out", folder.resolve("out")).succeeded();
    assertThat(roundedClaims(folder.resolve("out"))).isEqualTo(roundedClaims(REFERENCE));
  }

  @Test
  void compressedResultsGiveTheSameReport() throws IOException {
    Path run = cubic();
    String plain = Cli.run("reproduce", "--from", run).succeeded().out();
    try (OutputStream packed =
        new GZIPOutputStream(Files.newOutputStream(run.resolve("jmh.json.gz")))) {
      Files.copy(run.resolve("jmh.json"), packed);
    }
    Files.delete(run.resolve("jmh.json"));
    assertThat(Cli.run("reproduce", "--from", run).succeeded().out()).isEqualTo(plain);
    Files.writeString(run.resolve("jmh.json.gz"), "[]");
    Cli.run("reproduce", "--from", run).assertRefused("jmh.json.gz", "GZIP");
  }

  @Test
  void badRequestsAreRefusedWithTheRemedy() {
    Cli.run("reproduce").assertRefused("Name a paper", NADERI);
    Cli.run("reproduce", "naderi").assertRefused("no paper 'naderi'", NADERI);
    Path run = cubic();
    Cli.run("reproduce", "costa-2025", "--from", run).assertRefused("no results for costa-2025");
    Cli.run("reproduce", "--from", run, "--profile", "quick")
        .assertRefused("--from measures nothing");
  }

  private static List<String> efforts(List<String> papers) {
    return Papers.plan(papers).cases().stream()
        .map(each -> each.id().describe() + " " + each.turns(Profile.STANDARD))
        .toList();
  }

  /** The last digits of a logarithm differ between processors. */
  private static String roundedClaims(Path run) throws IOException {
    return Files.readString(run.resolve("claims.csv")).replaceAll("(\\.\\d{6})\\d+", "$1");
  }

  private Path cubic() {
    return Runs.save(
        folder.resolve("run"),
        NADERI,
        Papers.plan(List.of(NADERI)).cases().stream().map(PlannedCase::id).toList(),
        3,
        (id, fork, turn) -> 1000 * Math.pow(Runs.bits(id) / 2048.0, 3));
  }

  @Test
  void paperReportsOnlyItsOwnCasesAndItsClaimsAgreeWithItsTables() {
    Outcome report = Cli.run("reproduce", NADERI, "--from", REFERENCE).succeeded();
    assertThat(report.out()).doesNotContain("ChaCha", "ECDSA");
    assertThat(
            Cli.run("reproduce", NADERI, "--from", REFERENCE, "--format", "json")
                .json()
                .get("warningKinds")
                .items())
        .extracting(Json::value)
        .doesNotContain(Warning.Kind.OTHER_JAVA.label());
    List<String> longest =
        Pattern.compile("(?m)^ *(?:Decryption|Signing) +1024 +Here, paper's method.* (\\S+) +1.00$")
            .matcher(report.out())
            .results()
            .map(row -> row.group(1))
            .sorted(Comparator.comparingDouble(Double::parseDouble))
            .toList();
    assertThat(longest).hasSize(2);
    assertThat(report.words()).contains(" 5 " + longest.get(1) + " Table 4, the paper's method");
  }

  @Test
  void reportSaysWhereItsJdkIsNotThePapers() throws IOException {
    Path results = cubic().resolve("jmh.json");
    Files.writeString(
        results,
        Files.readString(results)
            .replace("\"benchmark\"", "\"jdkVersion\": \"21.0.2\", \"benchmark\""));
    assertThat(Cli.run("reproduce", "--from", results.getParent()).succeeded().words())
        .contains("Naderi 2026 used JDK 25, and this run used JDK 21.0.2.");
    assertThat(
            Cli.run("reproduce", "--from", results.getParent(), "--format", "json")
                .json()
                .get("warningKinds")
                .items())
        .extracting(Json::value)
        .contains("other-java");
  }
}
