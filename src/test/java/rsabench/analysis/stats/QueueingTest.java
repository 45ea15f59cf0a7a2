package rsabench.analysis.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QueueingTest {
  private static final Sample EXPONENTIAL =
      Sample.of(
          IntStream.range(0, 20_000).mapToDouble(i -> -Math.log((i + 0.5) / 20_000)).toArray());

  @Test
  void oneServerWithExponentialTimesMatchesTheClosedForm() {
    // In M/M/1 the response time is exponential, at the rate that is left over.
    assertThat(Queueing.percentiles(List.of(new Queueing.Flow(0.5, EXPONENTIAL)), 1, 99)[0])
        .isCloseTo(Math.log(100) / 0.5, withinPercentage(5));
  }

  @Test
  void twoServersMatchErlang() {
    // M/M/2 at half load: a third wait, at rate 1, so P(T > t) = (1 + t / 3) exp(-t).
    double p99 = Queueing.percentiles(List.of(new Queueing.Flow(1, EXPONENTIAL)), 2, 99)[0];
    assertThat((1 + p99 / 3) * Math.exp(-p99)).isCloseTo(0.01, withinPercentage(15));
  }

  @Test
  void shortCallsWaitBehindLongOnesUnlessServersAreSpare() {
    List<Queueing.Flow> flows =
        List.of(new Queueing.Flow(0.005, Sample.of(100)), new Queueing.Flow(0.1, Sample.of(1)));
    assertThat(Queueing.percentiles(flows, 1, 99)[1]).isGreaterThan(100);
    assertThat(Queueing.percentiles(flows, 8, 99))
        .containsExactly(new double[] {100, 1}, within(1e-6));
  }
}
