package rsabench.analysis.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.util.MultisetStatistics;

class SampleTest {
  @Test
  void weightedSummaryMatchesNumpy() {
    Sample sample = Sample.weighted(new double[] {3.5, 1.25, 8, 2}, new long[] {2, 5, 1, 3});

    // numpy: mean(), std(ddof=1) and percentile(method="weibull") of the repeated values.
    assertThat(sample.count()).isEqualTo(11);
    assertThat(sample.mean()).isCloseTo(2.477272727272727, within(1e-12));
    assertThat(sample.sd()).isCloseTo(2.0200697557712752, within(1e-12));
    assertThat(DoubleStream.of(0, 25, 50, 75, 90, 100).map(sample::percentile).toArray())
        .containsExactly(new double[] {1.25, 1.25, 2, 3.5, 7.1, 8}, within(1e-12));
  }

  @Test
  void hugeCountsAreNotExpandedAndZeroCountsAreIgnored() {
    Sample sample = Sample.weighted(new double[] {1, 2, 99}, new long[] {1L << 40, 1, 0});

    assertThat(sample.median()).isEqualTo(1);
    assertThat(sample.percentile(100)).isEqualTo(2);
  }

  @Test
  void whatTooFewValuesCannotTellIsNaN() {
    assertThat(Sample.of(4).sd()).isNaN();
    assertThat(Sample.of().mean()).isNaN();
    assertThat(Sample.of().median()).isNaN();
  }

  @Property(seed = "1", tries = 200)
  void agreesWithJmh(
      @ForAll @Size(min = 2, max = 40) List<@DoubleRange(min = 0.01, max = 1e6) Double> values,
      @ForAll Random random,
      @ForAll @DoubleRange(min = 0, max = 100) double rank) {
    long[] counts = random.longs(values.size(), 1, 50).toArray();
    MultisetStatistics jmh = new MultisetStatistics();
    for (int i = 0; i < counts.length; i++) {
      jmh.addValue(values.get(i), counts[i]);
    }

    Sample sample = Sample.weighted(values.stream().mapToDouble(v -> v).toArray(), counts);

    assertThat(sample.mean()).isCloseTo(jmh.getMean(), within(1e-6));
    assertThat(sample.sd()).isCloseTo(jmh.getStandardDeviation(), within(1e-6));
    assertThat(sample.percentile(rank)).isCloseTo(jmh.getPercentile(rank), within(1e-6));
  }
}
