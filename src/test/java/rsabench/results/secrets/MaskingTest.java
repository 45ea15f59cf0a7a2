package rsabench.results.secrets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rsabench.cli.Cli;
import rsabench.measure.process.ForkOutcome;
import rsabench.output.render.Format;
import rsabench.results.CaseId;
import rsabench.results.Mode;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Environment;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.store.ResultFolder;
import rsabench.results.store.RunFolder;
import rsabench.support.Entry;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Runs;

class MaskingTest {
  private static final Path NAMES = Path.of("src/test/resources/secrets/names.json");
  private static final Path IDENTITY = Path.of("src/test/resources/secrets/identity");
  private static final String[] SECRETS = {"LEAK", "AK7", "hidden0", "hidden1", "aaaaaaaa"};

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SAMPLES")
  void noFormatOfAnyCommandHoldsASecret(Format format) throws IOException {
    Path first = Files.copy(NAMES, folder.resolve("run-1.json"));
    Path later = Files.copy(NAMES, folder.resolve("run-2.json"));
    for (Outcome outcome :
        List.of(
            Cli.run("report", NAMES, "--format", format),
            Cli.run("report", IDENTITY, "--format", format),
            Cli.run("compare", NAMES, later, "--format", format),
            Cli.run("history", first, later, "--format", format))) {
      assertThat(outcome.succeeded().out()).doesNotContain(SECRETS);
      assertThat(outcome.err()).doesNotContain(SECRETS);
    }
  }

  @Test
  void samplesHoldNoSecret() {
    assertThat(Cli.report(NAMES, IDENTITY, "--format", "samples").out())
        .contains("***")
        .doesNotContain(SECRETS);
  }

  @Test
  void noFileThatIsWrittenHoldsASecret() throws IOException {
    Cli.report(NAMES, IDENTITY, "--out", folder.resolve("report"));
    Cli.run("compare", NAMES, NAMES, "--junit", folder.resolve("junit.xml")).succeeded();

    assertNoSecretIn(folder);
  }

  @ParameterizedTest
  @EnumSource
  void everyFormatKeepsTheTwoCasesApart(Format format) {
    assertThat(Cli.report(IDENTITY, "--format", format).out()).containsPattern("\\* \\\\?#2");
  }

  @Test
  void casesThatDifferInASecretKeepTheirOwnMeans() {
    List<Json> cases = Cli.cases(IDENTITY);

    assertThat(labels(cases, "url")).containsExactly("/find?key=***", "/find?key=*** #2");
    assertThat(cases.get(0).number("mean")).isCloseTo(10, within(0.01));
    assertThat(cases.get(1).number("mean")).isCloseTo(90, within(0.01));
  }

  @Test
  void baselineIsChosenByItsValueOrItsLabel() throws IOException {
    Path input = file("a.json", query("LEAK z", 1), query("LEAK a", 2));

    assertThat(Cli.report(input, "--baseline", "password=LEAK a").out())
        .isEqualTo(Cli.report(input, "--baseline", "password=*** #2").out())
        .isNotEqualTo(Cli.report(input).out());
  }

  @Test
  void compareMatchesByValueInWhateverOrder() throws IOException {
    Path before = file("a.json", query("LEAK1", 1), query("LEAK2", 9));
    Path after = file("b.json", query("LEAK2", 9), query("LEAK1", 1));

    assertThat(Cli.run("compare", before, after, "--format", "json").succeeded().cases())
        .extracting(each -> each.number("ratio"))
        .containsExactly(1.0, 1.0);
    Cli.run("compare", IDENTITY.resolve("a.json"), IDENTITY.resolve("b.json"))
        .assertRefused("no measured case in common");
  }

  @Test
  void historyFollowsEachValueInWhateverOrder() throws IOException {
    for (int run = 0; run < 16; run++) {
      Entry steady = query("LEAK1", 1 + run % 3 * 0.001);
      Entry slowed = query("LEAK2", (run < 8 ? 9 : 18) + run % 3 * 0.01);
      file(
          run + ".json",
          run % 2 == 0 ? new Entry[] {steady, slowed} : new Entry[] {slowed, steady});
    }

    Json history = Cli.run("history", folder, "--format", "json").succeeded().json();

    assertThat(labels(history.get("changes").items(), "password")).containsExactly("*** #2");
  }

  @Test
  void flagsThatDifferOnlyInAPasswordAreOneSetUp() throws IOException {
    Path first = file("a.json", query("x", 1).field("jvmArgs", List.of("-Dpassword=LEAK1")));
    Path second = file("b.json", query("x", 1.001).field("jvmArgs", List.of("-Dpassword=LEAK2")));

    assertThat(Cli.cases(folder)).extracting(each -> each.number("forks")).containsExactly(6.0);
    assertThat(Cli.run("compare", first, second).succeeded().words()).doesNotContain("JVM flags (");
  }

  @Test
  void refusalsAndRemarksHoldNoSecret() throws IOException {
    Path twice = file("a.json", query("the, LEAK1", 1), query("the, LEAK1", 2));
    Path log =
        Files.writeString(
            folder.resolve("b.log"),
            """
            # Benchmark mode: Average time, time/op
            # Benchmark: a.Db.query
            # Parameters: (password = the, LEAK2)
            # Fork: 1 of 1
            <failure>
            """);

    assertThat(Cli.report(folder).out()).doesNotContain(SECRETS);
    for (Outcome refusal :
        List.of(
            Cli.run("compare", twice, twice),
            Cli.run("history", twice, NAMES),
            Cli.run("report", log))) {
      refusal.assertRefused("password=***");
      assertThat(refusal.err()).doesNotContain(SECRETS);
    }
  }

  @Test
  void noticeOfAFailedForkHidesAParameterThatItsExceptionRepeats() {
    assertThat(
            new ForkOutcome.Stopped(CaseStatus.State.FAILED, "LEAK1 is wrong")
                .notice("", id("LEAK1")))
        .isEqualTo("Failed: Db.query password=***: *** is wrong");
  }

  @Test
  void savedRunHoldsLabelsAndKeepsThemWhenSavedAgain() throws IOException {
    Request request =
        new Request(
            List.of(), Map.of("password", List.of("LEAK2", "LEAK1")), null, "quick", 1, false);
    CaseStatus failed =
        new CaseStatus(id("LEAK2"), CaseStatus.State.FAILED, "LEAK2 or LEAK3 is wrong", Map.of());
    Environment machine =
        new Environment("cpu", null, 1, null, 1, "os", "17", List.of("-Dpin=LEAK3"), Map.of());
    new RunFolder(folder)
        .with(new Masking(List.of(List.of(id("LEAK1"), id("LEAK2")))))
        .save(RunRecord.start(request, machine, List.of(failed)), List.of());
    ResultSet stored = new RunFolder(folder).read();

    assertNoSecretIn(folder);
    assertThat(stored.ids()).containsExactly(id("*** #2"));
    new RunFolder(folder).save(stored.run(), stored.measurements());
    assertThat(new RunFolder(folder).read()).isEqualTo(stored);
  }

  @Test
  void storedRunMeetsARawFileWhereEachHasOneValue() throws IOException {
    Path stored =
        Runs.save(folder.resolve("run"), List.of(id("LEAK1")), 3, (id, fork, turn) -> 1000);

    Outcome outcome =
        Cli.run("compare", stored, file("a.json", query("LEAK1", 1)), "--format", "json");

    assertThat(labels(outcome.succeeded().cases(), "password")).containsExactly("***");
  }

  @Test
  void storedLabelsAreNeverGuessedAmongSeveralValues() {
    assertThat(masked(List.of("a"), List.of("***", "*** #2")))
        .containsExactly("*** #3", "***", "*** #2");
    assertThat(masked(List.of("***"), List.of("a", "b")))
        .containsExactly("***", "*** #2", "*** #3");
    assertThat(masked(List.of("a", "***"), List.of())).containsExactly("*** #2", "***");
  }

  private static List<String> masked(List<String> first, List<String> second) {
    List<List<CaseId>> inputs =
        List.of(
            first.stream().map(MaskingTest::id).toList(),
            second.stream().map(MaskingTest::id).toList());
    Masking masking = new Masking(inputs);
    List<String> labels = new ArrayList<>();
    inputs.forEach(
        ids -> ids.forEach(id -> labels.add(masking.apply(id).params().get("password"))));
    return labels;
  }

  private static void assertNoSecretIn(Path folder) throws IOException {
    assertThat(ResultFolder.files(folder)).isNotEmpty();
    for (Path file : ResultFolder.files(folder)) {

      assertThat(Files.readString(file, ISO_8859_1)).as(file.toString()).doesNotContain(SECRETS);
    }
  }

  private static List<String> labels(List<Json> cases, String param) {
    return cases.stream().map(each -> each.get("params").text(param)).toList();
  }

  private static CaseId id(String password) {
    return new CaseId("a.Db.query", Mode.AVERAGE_TIME, 1, Map.of("password", password));
  }

  private static Entry query(String password, double time) {
    return Entry.timed("a.Db.query", time, time * 1.001, time * 0.999).param("password", password);
  }

  private Path file(String name, Entry... entries) throws IOException {
    return Entry.write(folder.resolve(name), entries);
  }
}
