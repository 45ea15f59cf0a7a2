package rsabench.analysis.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded series with 3% noise, in which 3 runs in 100 are up to 60% slow. */
class ChangePointsTest {
  private static final double FALSE_ALARMS = 0.05 / 40;

  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(ints = {8, 12, 30, 90, 365})
  void falseAlarmsStayAtTheirRate(int runs) {
    assertThat(
            IntStream.range(0, 4000).filter(i -> !isFlat(noisy(runs, run -> 0).pieces())).count())
        .isLessThanOrEqualTo(8);
  }

  @Test
  void nineteenInTwentyStepsOfEightPercentAreFoundWithinTwoRunsAndTheirIntervalsHold() {
    int near = 0;
    int covered = 0;
    for (int i = 0; i < 1000; i++) {
      int at = 10 + random.nextInt(70);
      ChangePoints points = noisy(90, run -> run < at ? 0 : Math.log(1.08));
      List<ChangePoints.Step> steps = steps(points);
      if (steps.size() == 1 && Math.abs(steps.get(0).index() - at) <= 2) {
        Interval size = steps.get(0).size().interval(0.95).exp();
        near++;
        covered += size.low() < 1.08 && 1.08 < size.high() ? 1 : 0;
      }
    }
    assertThat(near).isGreaterThanOrEqualTo(950);
    assertThat((double) covered / near).isGreaterThan(0.93);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.2, 0.6})
  void driftIsALineAndNoStaircase(double rise) {
    assertThat(
            IntStream.range(0, 200)
                .mapToObj(i -> noisy(90, run -> rise * run / 90))
                .filter(points -> steps(points).isEmpty() && !isFlat(points.pieces()))
                .count())
        .isGreaterThanOrEqualTo(180);
  }

  @Test
  void largeStepNeedsThreeRunsAfterItAndIsThenExact() {
    assertThat(steps(exact(30, run -> run < 28 ? 0 : 1))).isEmpty();
    assertThat(steps(exact(30, run -> run < 27 ? 0 : 1)))
        .extracting(
            ChangePoints.Step::index, ChangePoints.Step::earliest, ChangePoints.Step::latest)
        .containsExactly(tuple(27, 27, 27));
    assertThat(steps(exact(30, run -> run >= 10 && run < 16 ? 1 : 0)))
        .extracting(ChangePoints.Step::index)
        .containsExactly(10, 16);
  }

  @Test
  void stepOnTopOfADriftIsBoth() {
    ChangePoints points = exact(90, run -> 0.002 * run + (run < 50 ? 0 : 0.3));
    assertThat(steps(points))
        .singleElement()
        .satisfies(step -> assertThat(step.size().value()).isCloseTo(0.3, within(0.01)));
    assertThat(points.pieces()).noneMatch(ChangePoints.Piece::isLevel);
  }

  private static boolean isFlat(List<ChangePoints.Piece> pieces) {
    return pieces.size() == 1 && pieces.get(0).isLevel();
  }

  private static List<ChangePoints.Step> steps(ChangePoints points) {
    List<ChangePoints.Piece> pieces = points.pieces();
    return IntStream.range(1, pieces.size())
        .boxed()
        .flatMap(i -> points.step(pieces.get(i - 1), pieces.get(i)).stream())
        .toList();
  }

  private ChangePoints noisy(int runs, IntToDoubleFunction truth) {
    return exact(
        runs,
        run ->
            truth.applyAsDouble(run)
                + 0.03 * random.nextGaussian()
                + (random.nextDouble() < 0.03 ? random.nextDouble(0.14, 0.47) : 0));
  }

  private static ChangePoints exact(int runs, IntToDoubleFunction value) {
    return new ChangePoints(
        IntStream.range(0, runs).mapToDouble(value).toArray(), new int[runs], FALSE_ALARMS, 0.004);
  }
}
