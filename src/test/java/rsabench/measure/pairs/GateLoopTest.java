package rsabench.measure.pairs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.gate.CaseVerdict;
import rsabench.analysis.gate.ComparisonResult;
import rsabench.analysis.judge.Verdict;
import rsabench.catalog.SkipReason;
import rsabench.cli.Cli;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.run.Checkpoint;
import rsabench.measure.run.ForkLauncher;
import rsabench.measure.run.LiveFork;
import rsabench.measure.run.Progress;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.Thresholds;
import rsabench.results.run.ResultSet;
import rsabench.results.secrets.Masking;
import rsabench.results.store.RunFolder;
import rsabench.support.BareExperiment;
import rsabench.support.FakeLauncher;
import rsabench.support.Outcome;
import rsabench.support.Runs;
import rsabench.support.SilentProgress;

/** The real loop, rule and files, on fake forks with seeded noise. */
class GateLoopTest {
  private static final CaseId SMALL = Runs.rsa("Pss.sign", 1024, "BC");
  private static final CaseId LARGE = Runs.rsa("Pss.sign", 2048, "BC");
  private static final double THRESHOLD = 0.2;

  @TempDir Path folder;

  private final Random random = new Random(2);
  private double machine = 1;

  @ParameterizedTest
  @CsvSource({"1.0, SAME", "1.5, SLOWER", "0.6, FASTER"})
  void clearCaseIsDecidedAtTheFirstCheckHoweverTheMachineDrifts(double cost, Verdict verdict) {
    ComparisonResult comparison = measure(noisy(id -> cost), true, Map.of());
    assertThat(comparison.verdicts())
        .hasSize(2)
        .allSatisfy(
            change -> {
              assertThat(change.verdict()).isEqualTo(verdict);
              assertThat(change.measured().ratio().method()).isEqualTo(Ratio.Method.BY_ROUND);
              assertThat(change.ratio().value()).isCloseTo(cost, withinPercentage(3));
            });
    assertThat(pairs(Side.CANDIDATE)).containsExactly(3, 3);
  }

  @Test
  void onlyUndecidedCasesGetMorePairs() {
    ComparisonResult comparison = measure(atTheThreshold(), true, Map.of());
    assertThat(pairs(Side.BASELINE)).isEqualTo(pairs(Side.CANDIDATE)).containsExactly(3, 12);
    assertThat(comparison.verdicts())
        .extracting(CaseVerdict::verdict)
        .containsExactly(Verdict.INCONCLUSIVE, Verdict.SAME);
  }

  @Test
  void spentBudgetStillGivesEveryCaseItsFirstCheck() {
    measure(atTheThreshold(), false, Map.of());
    assertThat(pairs(Side.CANDIDATE)).containsExactly(3, 3);
  }

  @Test
  void failedCandidateFailsTheGateEvenWhereMissingCasesAreAllowed() {
    measure(new FakeLauncher(FakeLauncher.failing("turn 2048")), false, Map.of());
    assertThat(pairs(Side.BASELINE)).containsExactly(3);
    Outcome outcome = compare("--allow-missing");
    assertThat(outcome.code()).isEqualTo(1);
    assertThat(outcome.cases())
        .anyMatch(
            change ->
                String.valueOf(change.text("remark"))
                    .contains("The candidate failed: broke at turn 2048"));
  }

  @Test
  void caseThatOnlyTheBaselineJarHasIsMissing() {
    measure(
        noisy(id -> 1),
        false,
        Map.of(Runs.rsa("Pss.verify", 1024, "BC"), "Only the baseline has it."));
    assertThat(compare().code()).isEqualTo(1);
    assertThat(compare().cases().get(0).text("verdict")).isEqualTo("missing");
  }

  @Test
  void candidateThatLostAnAlgorithmIsMissing() {
    measure(
        job -> {
          throw ForkFailure.skipped(SkipReason.PROVIDER_LACKS_ALGORITHM.text("BC", "PSS"));
        },
        false,
        Map.of());
    assertThat(compare().code()).isEqualTo(1);
    assertThat(compare().cases())
        .hasSize(2)
        .allSatisfy(
            change -> {
              assertThat(change.text("verdict")).isEqualTo("missing");
              assertThat(change.text("remark")).contains("BC has no PSS");
            });
    assertThat(compare("--allow-missing").code()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"0, before it reached", "1, after 1 pair", "6, no verdict", "7, no verdict"})
  void interruptedComparisonSaysSoAndNeverPasses(int pairs, String remark) {
    FakeLauncher forks = atTheThreshold();
    AtomicInteger started = new AtomicInteger();
    ForkLauncher stopping =
        job -> {
          if (job.planned().id().equals(LARGE) && started.getAndIncrement() == pairs) {
            throw new CancellationException();
          }
          return forks.start(job);
        };
    assertThatThrownBy(() -> measure(stopping, true, Map.of()))
        .isInstanceOf(CancellationException.class);
    assertThat(compare().code()).isEqualTo(3);
    assertThat(compare().warningKinds()).contains("interrupted");
    assertThat(compare().cases())
        .noneMatch(change -> change.text("verdict").equals("missing"))
        .anyMatch(change -> String.valueOf(change.text("remark")).contains(remark));
  }

  @Test
  void wholeForksRunOneAtATimeAndEachSideIsFirstInHalfThePairs() {
    List<String> steps = new ArrayList<>();
    Sides<ForkLauncher> launchers =
        Sides.of(
            side ->
                job -> {
                  steps.add("start " + side);
                  LiveFork fork = noisy(id -> 1).start(job);
                  return new LiveFork() {
                    @Override
                    public void takeTurn() throws ForkFailure {
                      fork.takeTurn();
                    }

                    @Override
                    public ForkOutcome.Measured finish() throws ForkFailure {
                      steps.add("finish " + side);
                      return fork.finish();
                    }
                  };
                });
    PairRunner runner =
        new ForkPairRunner(
            launchers, Runs::yardstick, 1, null, new Masking(List.of()), new SilentProgress());
    IntStream.range(0, 12)
        .forEach(index -> runner.run(Simulation.planned(SMALL, ScheduleReason.GROUP), index));
    List<String> firsts = IntStream.range(0, 12).mapToObj(pair -> steps.get(4 * pair)).toList();
    for (int i = 0; i < steps.size(); i += 2) {
      assertThat(steps.get(i + 1)).isEqualTo(steps.get(i).replace("start", "finish"));
    }
    for (int i = 0; i < firsts.size(); i += 2) {
      assertThat(firsts.get(i)).isNotEqualTo(firsts.get(i + 1));
    }
    assertThat(IntStream.range(0, 6).mapToObj(i -> firsts.get(2 * i)).distinct()).hasSize(2);
  }

  @Test
  void foldersKeepTheirThresholdAndCannotBeResumed() {
    measure(noisy(id -> 1), false, Map.of());
    assertThat(compare().json().number("threshold")).isEqualTo(THRESHOLD);
    assertThat(compare().json().get("paired").value()).isEqualTo(true);
    Cli.run("run", "--resume", folder.resolve("baseline")).assertRefused("comparison");
  }

  private FakeLauncher atTheThreshold() {
    return noisy(id -> id.equals(LARGE) ? 1 + THRESHOLD : 1);
  }

  /** Forks differ by 1% and turns by 2%, on a machine whose speed wanders from turn to turn. */
  private FakeLauncher noisy(ToDoubleFunction<CaseId> cost) {
    return new FakeLauncher(
        step -> {},
        () -> {
          double own = Math.exp(0.01 * random.nextGaussian());
          return (id, fork, turn) -> {
            machine *= Math.exp(0.02 * random.nextGaussian());
            return cost.applyAsDouble(id) * machine * own * Math.exp(0.02 * random.nextGaussian());
          };
        });
  }

  private ComparisonResult measure(
      ForkLauncher candidate, boolean affordable, Map<CaseId, String> baselineOnly) {
    PairedPlan plan =
        new PairedPlan(
            Stream.of(SMALL, LARGE)
                .map(id -> new PlannedCase(id, Duration.ZERO, Duration.ZERO).withTurns(40))
                .map(planned -> PairedCase.of(Sides.of(side -> planned), ScheduleReason.OURS))
                .toList(),
            new Sides<>(baselineOnly, Map.of()));
    Progress progress = new SilentProgress();
    PairRunner runner =
        new ForkPairRunner(
            new Sides<>(noisy(id -> 1), candidate),
            Runs::yardstick,
            1,
            null,
            new Masking(List.of()),
            progress);
    List<ResultSet> stored =
        new BareExperiment(
                Simulation.records(plan, THRESHOLD).stream().toList(),
                run -> {
                  Sides<Checkpoint> sides =
                      new Sides<>(run.checkpoints().get(0), run.checkpoints().get(1));
                  new GateLoop(
                          runner,
                          new Pairs(sides, run::commit, progress),
                          new Thresholds(THRESHOLD),
                          work -> affordable,
                          progress)
                      .run(plan);
                })
            .runIn(folder);
    return ComparisonResult.of(new Sides<>(stored.get(0), stored.get(1)), null, null);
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
