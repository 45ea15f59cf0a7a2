package rsabench.measure.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.cli.Cli;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Profile;
import rsabench.results.Measurement;
import rsabench.results.run.Build;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.study.suites.Suites;
import rsabench.support.BareExperiment;
import rsabench.support.FakeLauncher;
import rsabench.support.Runs;

class PassesTest {
  private static final Request REQUEST =
      new Request(
          List.of("rsa"), Map.of("provider", List.of("BC")), "Pss.sign", "standard", 7, false);
  private Plan plan = Suites.plan(REQUEST);
  private int warming = 1;
  private final List<String> provisional = new ArrayList<>();

  @TempDir Path path;

  @Test
  void forksWarmUpSlowestFirstThenEachGetsATurnARoundInShuffledOrder() {
    FakeLauncher launcher = new FakeLauncher(step -> {});
    complete(launcher, 16);

    assertThat(launcher.steps.subList(0, 4))
        .containsExactly("start 4096", "start 3072", "start 2048", "start 1024");
    Set<List<String>> orders = new HashSet<>();
    for (int round = 1; round <= 100; round++) {
      List<String> turns = launcher.steps.subList(4 * round, 4 * round + 4);
      assertThat(turns)
          .containsExactlyInAnyOrder("turn 1024", "turn 2048", "turn 3072", "turn 4096");
      orders.add(turns);
    }
    assertThat(orders).hasSizeGreaterThan(20);
    assertThat(launcher.steps.subList(404, 408)).allMatch(step -> step.startsWith("finish"));
  }

  @Test
  void firstPassCoversEveryCaseInGroupsThatFit() {
    RunRecord run = complete(new FakeLauncher(step -> {}), 3).run();

    assertThat(run.groups()).hasSize(6).allMatch(group -> group.size() == 2);
    assertThat(run.groups().stream().limit(2).flatMap(List::stream).distinct()).hasSize(4);
    assertThat(run.cases(CaseStatus.State.DONE)).hasSize(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"start 2048", "turn 2048", "finish 2048"})
  void failedForkIsRecordedWhileTheRestFinishAndResumeRetriesIt(String failing) {
    ResultSet results = complete(new FakeLauncher(FakeLauncher.failing(failing)), 16);

    assertThat(results.measurements()).extracting(Measurement::forkCount).containsExactly(3, 3, 3);
    assertThat(results.run().cases(CaseStatus.State.FAILED))
        .extracting(CaseStatus::reason)
        .containsExactly("broke at " + failing);
    assertThat(Cli.report(path).words())
        .contains("bits=2048 messageBytes=32 provider=BC failed broke at " + failing);

    FakeLauncher again = new FakeLauncher(step -> {});
    assertThat(complete(again, 16).run().cases(CaseStatus.State.DONE)).hasSize(4);
    assertThat(again.steps).allMatch(step -> step.endsWith("2048"));
    assertThat(Cli.report(path, "--format=json").warningKinds()).contains("retried");
  }

  @Test
  void runCutShortKeepsItsFinishedGroupsAndResumeAddsOnlyTheRest() {
    int[] starts = {0};
    FakeLauncher crashing =
        new FakeLauncher(
            step -> {
              if (step.startsWith("start") && ++starts[0] > 5) {
                throw new IllegalStateException("power cut");
              }
            });
    assertThatThrownBy(() -> complete(crashing, 16)).hasMessage("power cut");
    assertThat(Cli.report(path, "--format=json").warningKinds()).contains("unfinished");

    FakeLauncher again = new FakeLauncher(step -> {});
    assertThat(complete(again, 16).measurements())
        .extracting(Measurement::forkCount)
        .containsExactly(3, 3, 3, 3);
    assertThat(again.steps).filteredOn(step -> step.startsWith("start")).hasSize(8);
  }

  @ParameterizedTest
  @CsvSource({"256,0.25,1,1", "2048,2,7,4", "65536,8,24,16"})
  void capacityIsBoundedByMemoryAndCores(long mebibytes, double cores, int alive, int warming) {
    assertThat(ForkCapacity.of(mebibytes << 20, cores, List.of()))
        .isEqualTo(new ForkCapacity(alive, warming));
  }

  @Test
  void eachCaseOfAGroupGetsItsOwnNumberOfForks() {
    plan = plan.map(each -> each.withForks(usual -> Runs.bits(each.id()) / 1024));
    ResultSet results = complete(new FakeLauncher(step -> {}), 16);
    assertThat(results.measurements())
        .extracting(Measurement::forkCount)
        .containsExactly(1, 2, 3, 4);
    assertThat(results.run().cases(CaseStatus.State.DONE)).hasSize(4);
  }

  @Test
  void yardstickHasATurnInEveryRoundAndIsNoCase() {
    ResultSet results = complete(new FakeLauncher(step -> {}), 16);
    assertThat(results.measurements()).hasSize(4);
    assertThat(results.run().yardstick().groups().values())
        .hasSize(3)
        .allMatch(reading -> reading.medians().equals(Collections.nCopies(100, 500.0)));
    assertThat(provisional).containsExactly("first pass, 4");
  }

  @Test
  void yardstickTellsInterruptedCallsFromSlowOnes() {
    int[] calls = {0};
    YardstickTimer interrupted =
        new YardstickTimer(() -> ++calls[0] % 5 == 0 ? 3_000_000 : 500_000);
    YardstickTimer slow = new YardstickTimer(() -> 9_000_000);
    for (int round = 0; round < 20; round++) {
      interrupted.takeTurn();
      slow.takeTurn();
    }
    assertThat(interrupted.reading().orElseThrow().slowdown()).isEqualTo(2);
    assertThat(Stream.of(interrupted, slow).map(each -> each.reading().orElseThrow().isBusy()))
        .containsExactly(true, false);
  }

  @Test
  void fewLargeKeysAndManySmallOnesHaveATurnInEveryRound() {
    plan =
        Suites.plan(
            new Request(
                List.of("rsa"),
                Map.of("provider", List.of("BC"), "bits", List.of("1024", "4096")),
                "keygen",
                "standard",
                7,
                false));
    FakeLauncher launcher = new FakeLauncher(step -> {});
    complete(launcher, 16);
    List<String> turns = launcher.steps.stream().filter(step -> step.startsWith("turn")).toList();
    assertThat(turns).hasSize(600);
    for (int round = 0; round < 300; round++) {
      assertThat(turns.subList(2 * round, 2 * round + 2)).containsOnlyOnce("turn 4096");
    }
  }

  private ResultSet complete(FakeLauncher launcher, int groupSize) {
    RunRecord record =
        RunRecord.start(REQUEST, Runs.MACHINE, plan.statuses())
            .with(new Build("code", "jars", "1"), YardstickTimer.start("17", List.of()));
    return new BareExperiment(
            List.of(record),
            run ->
                new Passes(
                        run,
                        plan,
                        Profile.STANDARD,
                        new ForkCapacity(groupSize, warming),
                        null,
                        launcher,
                        Runs::yardstick)
                    .complete(
                        point ->
                            provisional.add(
                                point + ", " + run.stored().get(0).measurements().size())))
        .runIn(path)
        .get(0);
  }
}
