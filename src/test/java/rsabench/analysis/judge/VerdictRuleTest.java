package rsabench.analysis.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.stats.Estimate;

class VerdictRuleTest {
  private static final int CASES = 40;
  private static final int COMPARISONS = 300;

  @ParameterizedTest
  @CsvSource({"0.05, 0.01", "0.05, 0.06", "0, 0.02"})
  void falseAlarmsOverFortyCasesAndFiveChecksStayAtOrBelowFivePercent(
      double threshold, double noise) {
    assertThat(shareWithAnAlarm(VerdictRule.repeated(threshold, CASES), noise))
        .isLessThanOrEqualTo(0.05);
  }

  @Test
  void theSameSimulationCriesWolfWithoutTheGuard() {
    assertThat(shareWithAnAlarm(new VerdictRule(0, 0.96, 0.02), 0.02)).isGreaterThan(0.5);
  }

  @ParameterizedTest
  @CsvSource({
    "1.0, 1.0, SAME",
    "1.1, 1.1, SLOWER",
    "1.0, 1.3, SLOWER",
    "0.8, 0.8, FASTER",
    "0.8, 1.3, SLOWER"
  })
  void realChangeIsFoundNineteenTimesInTwenty(double median, double mean, Verdict expected) {
    Random random = new Random(2);
    assertThat(
            IntStream.range(0, 200)
                .filter(
                    i ->
                        follow(VerdictRule.repeated(0.05, 1), median, mean, 0.012, random)
                            == expected)
                .count())
        .isGreaterThanOrEqualTo(190);
  }

  @Test
  void fasterMedianDoesNotHideAMeanThatMayBeMuchSlower() {
    List<Ratio> ratios = ratios(new Estimate(-0.2, 0.001, 4), new Estimate(0.2, 0.2, 4));
    assertThat(VerdictRule.repeated(0.05, 1).decide(ratios).verdict())
        .isEqualTo(Verdict.INCONCLUSIVE);
  }

  private static double shareWithAnAlarm(VerdictRule rule, double noise) {
    Random random = new Random(1);
    return IntStream.range(0, COMPARISONS)
            .filter(
                i ->
                    IntStream.range(0, CASES)
                        .anyMatch(c -> follow(rule, 1, 1, noise, random) == Verdict.SLOWER))
            .count()
        / (double) COMPARISONS;
  }

  /**
   * One case through every check. Its mean shares the median's noise, and has stalls of its own.
   */
  private static Verdict follow(
      VerdictRule rule, double median, double mean, double noise, Random random) {
    double[] shared =
        DoubleStream.generate(() -> noise * random.nextGaussian())
            .limit(VerdictRule.MOST_PAIRS)
            .toArray();
    double[] medians = Arrays.stream(shared).map(error -> Math.log(median) + error).toArray();
    double[] means =
        Arrays.stream(shared)
            .map(
                error ->
                    Math.log(mean)
                        + error
                        + 2 * noise * (random.nextExponential() - random.nextExponential()))
            .toArray();
    for (int pairs : VerdictRule.PAIRS_AT_EACH_CHECK) {
      Verdict verdict =
          rule.decide(
                  ratios(
                      Estimate.meanOf(Arrays.copyOf(medians, pairs)),
                      Estimate.meanOf(Arrays.copyOf(means, pairs))))
              .verdict();
      if (verdict != Verdict.INCONCLUSIVE) {
        return verdict;
      }
    }
    return Verdict.INCONCLUSIVE;
  }

  private static List<Ratio> ratios(Estimate median, Estimate mean) {
    return List.of(
        new Ratio(MEDIAN, Ratio.Method.BY_ROUND, median),
        new Ratio(MEAN, Ratio.Method.BY_ROUND, mean));
  }
}
