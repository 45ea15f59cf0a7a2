package rsabench.analysis.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.cli.Cli;
import rsabench.results.CaseId;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Environment;
import rsabench.results.run.Origin;
import rsabench.results.run.Request;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Yardstick;
import rsabench.results.store.RunFolder;
import rsabench.support.Entry;
import rsabench.support.Fonts;
import rsabench.support.Json;
import rsabench.support.Outcome;
import rsabench.support.Runs;

class HistoryTest {
  private static final CaseId SIGN = Runs.rsa("Pss.sign", 2048, "BC");

  @TempDir Path folder;

  @Test
  void filesGoInNaturalOrderAndCasesThatStepTogetherAreOneEvent() throws IOException {
    Random noise = new Random(1);
    for (int run = 1; run <= 30; run++) {
      List<Entry> cases = new ArrayList<>();
      for (int i = 0; i < 5; i++) {
        double time =
            (run >= 12 && i < 4 ? 1.3 : 1)
                * (run == 20 ? 2 : 1)
                * Math.exp(0.02 * noise.nextGaussian());
        Entry entry =
            i == 0
                ? new Entry("a.B.c0", "thrpt", "ops/s").forks(1 / time)
                : Entry.timed("a.B.c" + i, time);
        if (i != 1 || run % 5 != 0) {
          cases.add(entry.field("jdkVersion", run < 12 ? "17" : "25"));
        }
      }
      Entry.write(folder.resolve("night-" + run + ".json"), cases.toArray(Entry[]::new));
    }
    Files.writeString(folder.resolve("README.md"), "Our nightly runs");

    assertThat(changes())
        .hasSize(4)
        .allSatisfy(
            change -> {
              assertThat(change.text("at")).isEqualTo("night-12");
              assertThat(change.number("ratio")).isCloseTo(1.3, within(0.04));
            });
    assertThat(Cli.run("history", folder).succeeded().words())
        .contains(
            "there was a lasting jump at 1 run",
            "night-12: 4 cases changed",
            "Java: 17 to 25",
            "README.md");
    assertThat(
            Stream.of("night-12", "night-13.json")
                .map(since -> Cli.run("history", folder, "--since", since).code()))
        .containsExactly(1, 0);
    Cli.run("history", folder, "--since", "night-99").assertRefused("night-1 to night-30");
    Cli.run("history", folder, "--out", folder).assertRefused("is an input");
  }

  @Test
  void driftIsReportedAsSuchAndFailsTheGateOnlyForItsRecentPart() throws IOException {
    files(30, run -> 1 + 0.005 * run);
    Json json = Cli.run("history", folder, "--format", "json").succeeded().json();

    assertThat(json.get("changes").items()).isEmpty();
    assertThat(json.get("drifts").items().get(0).number("ratio")).isCloseTo(1.145, within(0.005));
    assertThat(
            Stream.of("2026-01-10", "2026-01-29")
                .map(since -> Cli.run("history", folder, "--since", since).code()))
        .containsExactly(1, 0);
  }

  @Test
  void seriesTooYoungToJudgeStillCannotPassAtTwiceTheTime() throws IOException {
    files(5, run -> run >= 3 ? 2.5 : 1);
    Outcome young = Cli.run("history", folder, "--since", "2026-01-02");
    assertThat(young.code()).isEqualTo(3);
    assertThat(young.out()).startsWith("Undecided");

    files(5, run -> run >= 3 ? 1.5 : 1);
    assertThat(Cli.run("history", folder, "--since", "2026-01-02").code()).isZero();
  }

  @Test
  void slowLastRunIsUndecidedAndADamagedOneNeverPasses() throws IOException {
    files(20, run -> run == 19 ? 3 : 1);
    Outcome late = Cli.run("history", folder, "--since", "2026-01-15");
    assertThat(late.code()).isEqualTo(3);
    assertThat(late.out()).startsWith("Undecided");
    assertThat(warningKinds()).contains(new Json("latest-runs-slow"));

    Files.writeString(folder.resolve("2026-01-21.json"), "");
    assertThat(Cli.run("history", folder).succeeded().err()).contains("2026-01-21.json is empty");
    assertThat(warningKinds()).contains(new Json("run-passed-over"));
    Cli.run("history", folder, "--since", "2026-01-15").assertRefused("could hide a slowdown");
  }

  @Test
  void tooFewRunsSayNothing() throws IOException {
    files(5, run -> run < 2 ? 1 : 9);
    assertThat(Cli.run("history", folder).succeeded().out()).startsWith("Nothing can be said yet");
  }

  @Test
  void slowerMachineIsNoStep() {
    IntStream.range(0, 12).forEach(day -> run(day, day < 6 ? 1 : 1.3, 1, "17"));
    assertThat(changes()).isEmpty();
  }

  @Test
  void slowerJdkIsAStepThoughItSlowsTheYardstickToo() {
    IntStream.range(0, 12)
        .forEach(day -> run(day, day % 2 == 0 ? 1 : 1.2, day < 6 ? 1 : 1.3, day < 6 ? "17" : "25"));

    Json change = changes().get(0);
    assertThat(change.number("ratio")).isCloseTo(1.3, within(0.001));
    assertThat(change.text("at")).isEqualTo("1970-01-07T00:00:00Z");
    assertThat(change.get("alsoChanged").toString())
        .contains("JDK: 17 to 25", "Revision: 5555555555 to 6666666666");
    assertThat(
            Stream.of("day 6", "7777777")
                .map(since -> Cli.run("history", folder, "--since", since).code()))
        .containsExactly(1, 0);
  }

  @Test
  void anotherProcessorOfTheSameNameIsAStepAndIsNamed() {
    IntStream.range(0, 12)
        .forEach(day -> run(day, day % 2 == 0 ? 1 : 1.3, day < 6 ? 1 : 0.58, "17"));

    assertThat(changes())
        .singleElement()
        .satisfies(
            change -> {
              assertThat(change.number("ratio")).isCloseTo(0.58, within(0.001));
              assertThat(change.get("alsoChanged").toString())
                  .contains("CPU: perhaps another of the same name");
            });
  }

  @Test
  void anotherModelIsNamedBesideAnotherJdk() {
    IntStream.range(0, 6).forEach(day -> run(day, 1, 1, "17", "model 1"));
    IntStream.range(6, 12).forEach(day -> run(day, 1, 1.2, "25", "model 2"));

    assertThat(changes().get(0).get("alsoChanged").toString())
        .contains("CPU model: model 1 to model 2", "JDK: 17 to 25");
  }

  @Test
  void startingToRecordTheModelChangesNothing() {
    IntStream.range(0, 12)
        .forEach(
            day ->
                run(
                    day,
                    day % 2 == 0 ? 1 : 1.3,
                    day < 6 ? 1 : 1.1,
                    "17",
                    day < 6 ? null : "model 1"));

    assertThat(changes()).isEmpty();
  }

  private List<Json> warningKinds() {
    return Cli.run("history", folder, "--format", "json").json().get("warningKinds").items();
  }

  private List<Json> changes() {
    return Cli.run("history", folder, "--format", "json").succeeded().json().get("changes").items();
  }

  private void files(int runs, IntToDoubleFunction time) throws IOException {
    for (int run = 0; run < runs; run++) {
      Entry.write(
          folder.resolve(String.format(Locale.ROOT, "2026-01-%02d.json", run + 1)),
          Entry.timed("a.B.c", time.applyAsDouble(run)));
    }
  }

  private void run(int day, double machine, double jvm, String jdk) {
    run(day, machine, jvm, jdk, null);
  }

  /** Its folder's name goes against its date. */
  private void run(int day, double machine, double jvm, String jdk, String model) {
    List<Double> rounds = Collections.nCopies(Runs.TURNS, 500 * machine * jvm);
    RunFolder.create(folder.resolve("run-" + (99 - day)))
        .save(
            new RunRecord(
                "id" + day,
                Instant.EPOCH.plus(Duration.ofDays(day)),
                60,
                new Request(List.of("rsa"), Map.of(), null, "quick", 1, false)
                    .from(new Origin("day " + day, Integer.toHexString(day).repeat(40))),
                new Environment("CPU", model, 2, null, 1, "Linux", jdk, List.of(), Map.of()),
                List.of(new CaseStatus(SIGN, CaseStatus.State.DONE, null, Map.of())),
                List.of(List.of(SIGN)),
                null,
                null,
                new Yardstick(
                    "work", jdk, Map.of(0, new Yardstick.Reading(rounds, rounds, 500 * jvm)))),
            List.of(Runs.measurement(SIGN, 1, (id, fork, turn) -> 1000 * machine * jvm)));
  }

  @Test
  void chartIsNamedAfterItsCaseAlone(@TempDir Path page) {
    Fonts.require();

    Cli.run("history", "src/test/resources/faults/history/two-runners-missed", "--out", page)
        .succeeded();

    assertThat(page.resolve("charts/till-print.png")).exists();
  }
}
