package rsabench.analysis.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The expected values are SciPy's: t.interval, ttest_ind(equal_var=False) and linregress. */
class EstimateTest {
  private static final Estimate FOUR = Estimate.meanOf(10.2, 9.7, 11.1, 10.4);

  @Test
  void intervalOfAMeanIsStudents() {
    Interval interval = FOUR.interval(0.95);

    assertThat(interval.low()).isCloseTo(9.426724845505863, within(1e-7));
    assertThat(interval.high()).isCloseTo(11.273275154494137, within(1e-7));
  }

  @Test
  void differenceOfTwoMeansIsWelchs() {
    Estimate difference = Estimate.sum(List.of(Estimate.meanOf(12.0, 13.9, 11.6), FOUR.times(-1)));

    assertThat(difference.degreesOfFreedom()).isCloseTo(2.674933847602816, within(1e-9));
    assertThat(difference.interval(0.95).low()).isCloseTo(-0.4658804998604711, within(1e-7));
    assertThat(difference.interval(0.95).high()).isCloseTo(4.765880499860472, within(1e-7));
  }

  @Test
  void exponentIsTheSlopeOnLogarithms() {
    double[] weights = PowerLaw.exponentWeights(1024, 2048, 3072, 4096);
    double[] times = {0.2, 1.1, 3.4, 7.5};

    assertThat(IntStream.range(0, 4).mapToDouble(i -> weights[i] * Math.log(times[i])).sum())
        .isCloseTo(2.6135114066307565, within(1e-12));
  }

  @Test
  void oneObservationHasAValueAndNoInterval() {
    assertThat(Estimate.meanOf(3).interval(0.95))
        .isEqualTo(new Interval(3, Double.NaN, Double.NaN));
  }

  @Test
  void equalObservationsHaveAnIntervalOfNoWidth() {
    Estimate exact = Estimate.meanOf(2, 2, 2);

    assertThat(Estimate.sum(List.of(exact, exact)).interval(0.95)).isEqualTo(new Interval(4, 4, 4));
  }

  @Test
  void intervalsCoverTheTruthAsOftenAsTheyClaim() {
    Random random = new Random(1);
    long covered =
        Stream.generate(
                () ->
                    Estimate.meanOf(DoubleStream.generate(random::nextGaussian).limit(3).toArray()))
            .limit(4000)
            .map(estimate -> estimate.interval(0.95))
            .filter(interval -> interval.low() < 0 && interval.high() > 0)
            .count();

    assertThat(covered / 4000.0).isBetween(0.94, 0.96);
  }
}
