package rsabench.analysis.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static rsabench.analysis.cases.Statistic.MEAN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.analysis.stats.Interval;
import rsabench.results.Fork;
import rsabench.results.Iteration;
import rsabench.results.KeyWork;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.run.ResultSet;
import rsabench.support.Runs;

class KnownWorkTest {
  private static final double[][] WORK = {{0.3, 1.0, 1.3}, {0.5, 0.8, 1.5}, {0.6, 0.7, 2.3}};

  private final Random random = new Random(1);

  @Test
  void luckOfTheKeysLeavesTheIntervalAndTheErrorOfTheListStays() {
    Interval time = keys(3, 0.02, work -> 100 * work).interval(MEAN);
    assertThat(time.value()).isCloseTo(0.1, within(1e-9));
    assertThat(Math.log(time.high() / time.value())).isCloseTo(1.96 * 0.02, within(1e-4));
  }

  @Test
  void unfinishedRunWhoseKeysAreLopsidedCountsAsRandom() {
    assertThat(keys(3, 0.02, work -> 100 * work).hasKnownKeys()).isTrue();
    assertThat(keys(2, 0.02, work -> 100 * work).hasKnownKeys()).isFalse();
  }

  @Test
  void timeThatEveryKeyTakesIsNeitherNoiseNorLuck() {
    Interval time = keys(3, 0.02, work -> 25 + 75 * work).interval(MEAN);
    assertThat(Math.log(time.high() / time.value())).isCloseTo(1.96 * 0.015, within(1e-4));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.1, 0.3})
  void intervalOfARatioCoversTheTruthAsOftenAsItClaims(double fixedShare) {
    long covered =
        Stream.generate(() -> noisy(400, fixedShare).over(noisy(100, fixedShare), MEAN))
            .limit(1000)
            .filter(ratio -> ratio.low() < 4 && ratio.high() > 4)
            .count();
    assertThat(covered).isBetween(930L, 985L);
  }

  /** The list's mean is off by 2%, and each shot by 10%. */
  private CaseResult noisy(double millis, double fixedShare) {
    double list = Math.exp(0.02 * random.nextGaussian());
    return keys(
        3,
        0.02,
        work ->
            millis
                * (fixedShare + (1 - fixedShare) * work * list)
                * Math.exp(0.1 * random.nextGaussian()));
  }

  private static CaseResult keys(int forks, double error, DoubleUnaryOperator millisOfWork) {
    List<Fork> times = new ArrayList<>();
    Metric work = null;
    for (int fork = 0; fork < forks; fork++) {
      times.add(
          new Fork(
              Arrays.stream(WORK[fork])
                  .mapToObj(each -> Iteration.of(millisOfWork.applyAsDouble(each)))
                  .toList(),
              "group " + fork));
      work =
          KeyWork.merged(
                  work,
                  KeyWork.parse(error + Arrays.toString(WORK[fork]).replaceAll("[\\[,\\] ]+", " ")),
                  fork + 1)
              .orElseThrow();
    }
    Measurement measured =
        new Measurement(
            Runs.rsa("KeyGeneration.keygen", 2048, "BC"),
            forks,
            Map.of(),
            Metric.ofScore("ms/op", null).withForks(times),
            Map.of(KeyWork.METRIC, work));
    return new Input("", ResultSet.ofFile("", List.of(measured))).cases().any();
  }
}
