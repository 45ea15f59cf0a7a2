package rsabench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rsabench.cli.Cli;
import rsabench.plan.PairedCase;
import rsabench.plan.PairedPlan;
import rsabench.plan.PlannedCase;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Pairing;
import rsabench.results.Request;
import rsabench.results.RunFolder;
import rsabench.results.RunRecord;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.support.Outcome;
import rsabench.support.Runs;

class PairedRunTest {
  private static final CaseId SMALL = Runs.rsa("Pss.sign", 1024, "BC");
  private static final CaseId LARGE = Runs.rsa("Pss.sign", 2048, "BC");

  @TempDir Path folder;

  @Test
  void onlyUndecidedCasesGetMorePairs() {
    measure(step -> false, true, Map.of());
    assertThat(pairs(Side.BASELINE)).isEqualTo(pairs(Side.CANDIDATE)).containsExactly(3, 12);
    assertThat(compare().succeeded().cases())
        .extracting(change -> change.text("verdict"))
        .containsExactly("same", "same");
  }

  @Test
  void spentBudgetStillGivesEveryCaseItsFirstLook() {
    measure(step -> false, false, Map.of());
    assertThat(pairs(Side.CANDIDATE)).containsExactly(3, 3);
  }

  @Test
  void failedCandidateFailsTheGateEvenWhereMissingCasesAreAllowed() {
    measure("turn 2048"::equals, true, Map.of());
    assertThat(pairs(Side.BASELINE)).containsExactly(3);
    Outcome outcome = compare("--allow-missing");
    assertThat(outcome.code()).isEqualTo(1);
    assertThat(outcome.cases().get(0).text("remark"))
        .contains("The candidate failed: broke at turn 2048");
  }

  @Test
  void caseThatOnlyTheBaselineJarHasIsMissing() {
    measure(
        step -> false,
        false,
        Map.of(Runs.rsa("Pss.verify", 1024, "BC"), "Only the baseline has it."));
    assertThat(compare().code()).isEqualTo(1);
    assertThat(compare().cases().get(0).text("verdict")).isEqualTo("missing");
  }

  @Test
  void foldersKeepTheirThresholdAndCannotBeResumed() {
    measure(step -> false, false, Map.of());
    assertThat(compare().json().number("threshold")).isEqualTo(0.2);
    assertThat(compare().json().get("paired").value()).isEqualTo(true);
    Cli.run("run", "--resume", folder.resolve("baseline")).assertRefused("comparison");
  }

  private void measure(
      Predicate<String> candidateFails, boolean affordable, Map<CaseId, String> baselineOnly) {
    PairedPlan plan =
        new PairedPlan(
            Stream.of(SMALL, LARGE)
                .map(
                    id ->
                        new PairedCase(
                            new PlannedCase(id, Duration.ZERO, Duration.ZERO, Duration.ZERO), 2))
                .toList(),
            new Sides<>(baselineOnly, Map.of()));
    RunRecord shared =
        SuiteRun.opening(
            plan.side(Side.BASELINE),
            new Request(List.of(), Map.of(), null, "paired", 1, false),
            Runs.MACHINE);
    Sides<Ledger> ledgers =
        Sides.of(
            side ->
                new Ledger(
                    RunFolder.create(folder.resolve(side.label())),
                    shared.asSide(
                        new Pairing(side, "fake", 0.2), Runs.MACHINE, plan.side(side).statuses()),
                    List.of()));
    try (Session session = Session.open()) {
      new PairedRun(plan, work -> affordable, () -> Set.of(LARGE), null, new SilentProgress())
          .complete(
              new Pairs(
                  session,
                  new Sides<>(new FakeLauncher(step -> false), new FakeLauncher(candidateFails)),
                  ledgers,
                  1));
    }
  }

  private List<Integer> pairs(Side side) {
    return new RunFolder(folder.resolve(side.label()))
        .read().measurements().stream().map(Measurement::forkCount).toList();
  }

  private Outcome compare(Object... options) {
    return Cli.run(
        Stream.concat(
                Stream.of(
                    "compare",
                    folder.resolve("baseline"),
                    folder.resolve("candidate"),
                    "--format",
                    "json"),
                Arrays.stream(options))
            .toArray());
  }
}
