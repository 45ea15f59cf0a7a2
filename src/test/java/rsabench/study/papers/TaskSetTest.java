package rsabench.study.papers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TaskSetTest {
  @Test
  void responseTimesAreThoseWorkedByHand() {
    // The third: 5 + 3 + 3 = 11, then 14, 17, 20, 20.
    TaskSet set = set(5, 20, 3, 7, 3, 12);
    assertThat(IntStream.range(0, 3).mapToDouble(i -> set.responseTime(i).orElseThrow()))
        .containsExactly(3.0, 6.0, 20.0);
    assertThat(set.isSchedulable()).isTrue();
  }

  @Test
  void setBelowFullUtilisationCanMissAndAHarmonicOneAtFullDoesNot() {
    // 12 + 10 + 10 = 32, then 42, then 52, which is past 50.
    assertThat(set(12, 50, 10, 40, 10, 30).responseTime(2)).isEmpty();
    assertThat(set(40, 80, 10, 40, 5, 20).responseTime(2)).hasValue(80);
  }

  @Test
  void analysisAgreesWithASimulatedSchedule() {
    Random random = new Random(1);
    Set<Boolean> seen = new HashSet<>();
    for (int trial = 0; trial < 500; trial++) {
      TaskSet set =
          new TaskSet(
              Stream.generate(() -> new TaskSet.Task(1 + random.nextInt(6), 6 + random.nextInt(40)))
                  .limit(5)
                  .toList());
      for (int i = 0; i < 5; i++) {
        assertThat(set.responseTime(i)).as("%s", set).isEqualTo(simulated(set.tasks(), i));
      }
      seen.add(set.isSchedulable());
    }
    assertThat(seen).hasSize(2);
  }

  @Test
  void sharesSumToTheTotalAndNoPositionIsFavoured() {
    Random random = new Random(2);
    List<double[]> draws =
        Stream.generate(() -> TaskSet.shares(4, 1.6, random)).limit(5000).toList();
    assertThat(draws)
        .allSatisfy(
            shares ->
                assertThat(Arrays.stream(shares).filter(share -> share >= 0 && share <= 1).sum())
                    .isCloseTo(1.6, within(1e-12)));
    IntStream.range(0, 4)
        .forEach(
            i ->
                assertThat(draws.stream().mapToDouble(shares -> shares[i]).average().orElseThrow())
                    .isCloseTo(0.4, within(0.02)));
  }

  /** Runs the highest waiting task for each tick, until one task's first job ends. */
  private static OptionalDouble simulated(List<TaskSet.Task> tasks, int watched) {
    double[] left = new double[tasks.size()];
    for (int tick = 0; tick < tasks.get(watched).period(); tick++) {
      for (int i = 0; i < left.length; i++) {
        left[i] += tick % tasks.get(i).period() == 0 ? tasks.get(i).cost() : 0;
      }
      left[IntStream.range(0, left.length).filter(i -> left[i] > 0).findFirst().orElseThrow()]--;
      if (left[watched] == 0) {
        return OptionalDouble.of(tick + 1);
      }
    }
    return OptionalDouble.empty();
  }

  private static TaskSet set(double... costsAndPeriods) {
    return new TaskSet(
        IntStream.range(0, costsAndPeriods.length / 2)
            .mapToObj(i -> new TaskSet.Task(costsAndPeriods[2 * i], costsAndPeriods[2 * i + 1]))
            .toList());
  }
}
