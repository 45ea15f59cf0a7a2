package rsabench.measure.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.analysis.gate.ComparisonResult;
import rsabench.analysis.judge.Verdict;
import rsabench.measure.pairs.Simulation.Truth;

class ErrorRatesTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({"OURS, 0.05, 0", "UNTRIED, 0.01, 0.09", "GROUP, 0, 0.15"})
  void falseAlarmsOverFortyCasesStayAtOrBelowFivePercent(
      ScheduleReason reason, double turns, double whole) {
    Simulation unchanged = new Simulation(random, new Truth(1, turns), new Truth(1, whole));
    assertThat(
            IntStream.range(0, 60)
                .filter(i -> !unchanged.compare(40, reason).verdicts(Verdict.SLOWER).isEmpty())
                .count())
        .isLessThanOrEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"OURS, 0.01, 0", "UNTRIED, 0.01, 0.09", "GROUP, 0, 0.03"})
  void slowdownAtTheThresholdPassesAtMostFiveTimesInAHundred(
      ScheduleReason reason, double turns, double whole) {
    double limit = 1 + Simulation.THRESHOLD;
    assertThat(share(new Truth(limit, turns), new Truth(limit, whole), reason, Verdict.SAME, 2000))
        .isBetween(0.01, 0.05);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 1, 0.09, SAME, 0.9",
    "1.1, 1.1, 0.09, SLOWER, 0.9",
    "1, 1.43, 0.09, SLOWER, 0.99",
    "1, 1.1, 0.01, SLOWER, 0.99",
    "1.3, 0.001, 0.09, FASTER, 0.99",
    "1.1, 1, 0.01, SAME, 0.99",
    "1.065, 1.02, 0.005, SAME, 0.95"
  })
  void wholeForksAreBelievedWhereTurnsDisagree(
      double turns, double truth, double noise, Verdict expected, double least) {
    assertThat(
            share(
                new Truth(turns, 0.01),
                new Truth(truth, noise),
                ScheduleReason.UNTRIED,
                expected,
                200))
        .isGreaterThanOrEqualTo(least);
  }

  @Test
  void machineWithTwoSpeedsRaisesNoMoreFalseAlarms() {
    Truth flipping = new Truth(1, 0.02, 1, 1.6);
    Simulation unchanged = new Simulation(random, flipping, flipping);
    assertThat(
            IntStream.range(0, 60)
                .filter(
                    i ->
                        !unchanged
                            .compare(40, ScheduleReason.GROUP, i % 2 == 0)
                            .verdicts(Verdict.SLOWER)
                            .isEmpty())
                .count())
        .isLessThanOrEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"1.5, SLOWER, 5", "0.6, FASTER, 5", "3, SLOWER, 3"})
  void changeInWholeForksGetsThePairsThatConfirmItWhateverTheBudget(
      double ratio, Verdict verdict, int pairs) {
    Truth changed = new Truth(ratio, 0.01);
    assertThat(
            new Simulation(random, changed, changed)
                .compare(3, ScheduleReason.GROUP, false)
                .verdicts(verdict))
        .hasSize(3)
        .allMatch(change -> change.measured().results().baseline().forks().size() == pairs);
  }

  @Test
  void slowdownThatTurnsMissRarelyPassesEvenOnANoisyMachine() {
    assertThat(
            share(
                new Truth(1, 0.01),
                new Truth(1.2, 0.09),
                ScheduleReason.UNTRIED,
                Verdict.SAME,
                400))
        .isLessThanOrEqualTo(0.05);
  }

  @Test
  void turnsThatTimeOtherWorkAreDroppedThoughTheirRatioAgrees() {
    ComparisonResult comparison =
        new Simulation(random, new Truth(1, 0, 4), new Truth(1, 0))
            .compare(1, ScheduleReason.UNTRIED);
    assertThat(comparison.inputs().baseline().results().statuses().get(0).notes())
        .containsEntry("schedule", "whole forks")
        .containsEntry(
            "scheduleReason", "A call took 4.00 times as long in turns as in whole forks.");
  }

  private double share(
      Truth turns, Truth whole, ScheduleReason reason, Verdict verdict, int times) {
    Simulation simulation = new Simulation(random, turns, whole);
    return IntStream.range(0, times)
        .map(i -> simulation.compare(1, reason).verdicts(verdict).size())
        .average()
        .orElseThrow();
  }
}
