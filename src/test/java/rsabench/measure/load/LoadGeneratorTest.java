package rsabench.measure.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rsabench.results.run.LoadStep;

/** The generator on a fake clock, which only calls and sleeps move. */
class LoadGeneratorTest {
  private static final long MILLI = 1_000_000;
  private static final Duration STEP = Duration.ofSeconds(10);

  private final AtomicLong time = new AtomicLong();
  private long oversleep;

  @Test
  void stallShowsInEveryCallThatQueuedBehindIt() throws Exception {
    List<Long> ends = new ArrayList<>();
    LoadStep step =
        offer(200, () -> ends.add(time.addAndGet(ends.size() == 500 ? 2000 * MILLI : MILLI)));

    Arrivals arrivals = new Arrivals(2000, STEP, 1);
    List<Long> due = Stream.generate(arrivals::next).limit(2000).toList();
    long stallEnd = ends.get(500);
    List<Integer> queued =
        IntStream.range(501, 2000).filter(i -> due.get(i) < stallEnd).boxed().toList();
    assertThat(queued)
        .hasSizeGreaterThan(350)
        .allMatch(i -> ends.get(i) == stallEnd + (i - 500) * MILLI);
    double[] latencies =
        IntStream.range(0, 2000)
            .mapToDouble(i -> (ends.get(i) - due.get(i)) / 1e9)
            .sorted()
            .toArray();
    assertThat(step.latency().p50()).isCloseTo(latencies[999], withinPercentage(0.2));
    assertThat(step.latency().p99())
        .isCloseTo(latencies[1979], withinPercentage(0.2))
        .isGreaterThan(1.8);
    assertThat(step.latency().max()).isCloseTo(latencies[1999], withinPercentage(0.2));
    assertThat(step.verdict()).isEqualTo(LoadStep.Verdict.SUSTAINED);
  }

  @Test
  void halfOfAllCallsWaitWhereAStallTakesThatShareOfTheTime() throws Exception {
    AtomicLong calls = new AtomicLong();
    LoadStep step =
        offer(100, () -> time.addAndGet(calls.incrementAndGet() == 100 ? 7000 * MILLI : MILLI));
    assertThat(step.latency().p50()).isBetween(1.5, 3.5);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1200, 1e6, 1e12})
  void impossibleRateEndsOnTimeAndCountsTheCallsNeverMade(double rate) throws Exception {
    LoadStep step = offer(rate, () -> time.addAndGet(MILLI));

    assertThat(step.verdict()).isEqualTo(LoadStep.Verdict.NOT_SUSTAINED);
    assertThat(step.seconds()).isCloseTo(11, within(0.01));
    assertThat(step.achieved()).isCloseTo(1000, withinPercentage(1));
    assertThat(step.latency().p50()).isCloseTo(rate == 1200 ? 1 : 6, within(0.15));
  }

  @Test
  void rateAtTheLimitIsUndecided() throws Exception {
    assertThat(offer(1005, () -> time.addAndGet(MILLI)).verdict())
        .isEqualTo(LoadStep.Verdict.UNDECIDED);
  }

  @Test
  void lateWakingIsReportedAndCountsAsLatencyAndFewCallsGiveNoTail() throws Exception {
    oversleep = 3 * MILLI;
    LoadStep step = offer(5, () -> time.addAndGet(MILLI));

    assertThat(step.late().p50()).isCloseTo(0.003, withinPercentage(0.2));
    assertThat(step.latency().p50()).isCloseTo(0.004, withinPercentage(0.2));
    assertThat(step.latency().p99()).isNaN();
  }

  @Test
  void gapsBetweenArrivalsAreExponential() {
    Arrivals arrivals = new Arrivals(20_000, STEP, 7);
    long[] due = Stream.generate(arrivals::next).limit(20_000).mapToLong(each -> each).toArray();

    assertThat(arrivals.next()).isEqualTo(Arrivals.NONE);
    assertThat(due).isSorted();
    assertThat(
            IntStream.range(1, due.length).filter(i -> due[i] - due[i - 1] > MILLI).count() / 2e4)
        .isCloseTo(Math.exp(-2), within(0.01));
  }

  private LoadStep offer(double rate, Callable<?> call) throws Exception {
    Clock clock =
        new Clock() {
          @Override
          public long now() {
            return time.get();
          }

          @Override
          public void sleep(long nanos) {
            time.addAndGet(nanos + oversleep);
          }
        };
    try (LoadGenerator generator = new LoadGenerator(List.of(call), clock)) {
      return generator.offer(rate, STEP, 1);
    }
  }
}
