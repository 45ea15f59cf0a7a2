package rsabench.analysis.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.gate.ComparisonResult;
import rsabench.analysis.stats.Sample;
import rsabench.results.CaseId;
import rsabench.results.Fork;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.Mode;
import rsabench.results.Sides;
import rsabench.results.run.ResultSet;

/** Each kind of evidence, from forks that differ by 5% and a timer that ticks. */
class EvidenceSimulationTest {
  private static final double BETWEEN_FORKS = 0.05;
  private static final double NANOS = 600;
  private static final double TICK = 41.67;
  private static final int ITERATIONS = 5;
  private static final int CALLS = 40;

  private final Random random = new Random(1);

  enum Kind {
    CALLS(3),
    CALLS_OF_ONE_FORK(1),
    ITERATIONS(3),
    ITERATIONS_OF_ONE_FORK(1),
    FORK_MEANS(3),
    STATED_ERROR(1),
    STATED_ERROR_OF_THREE_FORKS(3),
    BARE_SCORE(1);

    final int forks;

    Kind(int forks) {
      this.forks = forks;
    }
  }

  @ParameterizedTest
  @EnumSource
  void falseAlarmsOverFortyCasesStayAtOrUnderFivePercent(Kind kind) {
    int alarms = 0;
    for (int i = 0; i < 100; i++) {
      alarms += count(kind, 40, 1, Verdict.SLOWER) > 0 ? 1 : 0;
    }
    assertThat(alarms).isLessThanOrEqualTo(5);
  }

  @ParameterizedTest
  @EnumSource
  void slowdownAtTheThresholdPassesAtMostFiveTimesInAHundred(Kind kind) {
    assertThat(count(kind, 1000, 1.05, Verdict.SAME)).isLessThanOrEqualTo(50);
  }

  /** A bare score cannot: nothing tells it from a machine at half its speed. */
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BARE_SCORE")
  void slowdownOfSeventyPercentIsCaught(Kind kind) {
    int caught = 0;
    for (int i = 0; i < 5; i++) {
      caught += count(kind, 40, 1.7, Verdict.SLOWER);
    }
    assertThat(caught).isGreaterThanOrEqualTo(190);
  }

  private int count(Kind kind, int cases, double ratio, Verdict verdict) {
    Sides<ResultSet> sides = new Sides<>(side(kind, cases, 1), side(kind, cases, ratio));
    return ComparisonResult.of(sides, null, null).verdicts(verdict).size();
  }

  private ResultSet side(Kind kind, int cases, double ratio) {
    Mode mode = kind.name().startsWith("ITERATIONS") ? Mode.AVERAGE_TIME : Mode.SAMPLE_TIME;
    List<Measurement> all = new ArrayList<>();
    for (int i = 0; i < cases; i++) {
      CaseId id = new CaseId("a.B.c" + i, mode, 1, Map.of());
      all.add(
          new Measurement(id, null, Map.of(), metric(kind, ratio * NANOS * (1 + i % 4)), Map.of()));
    }
    return ResultSet.ofFile("made up", all);
  }

  private Metric metric(Kind kind, double nanos) {
    List<Fork> forks = Stream.generate(() -> fork(nanos)).limit(kind.forks).toList();
    List<Fork> means = forks.stream().map(EvidenceSimulationTest::means).toList();
    Sample calls =
        Summary.pooled(forks.stream().flatMap(fork -> fork.iterations().stream()).toList());
    Metric bare = Metric.ofScore("ns/op", calls.mean());
    Metric stated = bare.withScore(calls.mean(), 3.3 * calls.sd() / Math.sqrt(calls.count()));
    return switch (kind) {
      case CALLS, CALLS_OF_ONE_FORK -> bare.withForks(forks);
      case ITERATIONS, ITERATIONS_OF_ONE_FORK -> bare.withForks(means);
      case FORK_MEANS -> stated.withMeans(means);
      case STATED_ERROR, STATED_ERROR_OF_THREE_FORKS -> stated;
      case BARE_SCORE -> bare;
    };
  }

  private Fork fork(double nanos) {
    double own = nanos * Math.exp(BETWEEN_FORKS * random.nextGaussian());
    List<Iteration> iterations = new ArrayList<>();
    for (int i = 0; i < ITERATIONS; i++) {
      double ticks = own * Math.exp(0.005 * random.nextGaussian()) / TICK;
      // A call reads one tick more where it starts late in a tick.
      long longer = (long) (CALLS * (ticks % 1) + random.nextDouble());
      double[] values = {
        Math.rint(TICK * Math.floor(ticks)), Math.rint(TICK * (Math.floor(ticks) + 1))
      };
      iterations.add(new Iteration(values, new long[] {CALLS - longer, longer}));
    }
    return new Fork(iterations, null);
  }

  private static Fork means(Fork fork) {
    return new Fork(
        fork.iterations().stream()
            .map(each -> Iteration.of(Summary.pooled(List.of(each)).mean()))
            .toList(),
        null);
  }
}
