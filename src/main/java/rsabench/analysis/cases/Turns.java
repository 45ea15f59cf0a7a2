package rsabench.analysis.cases;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;

import java.util.DoubleSummaryStatistics;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import rsabench.analysis.stats.Sample;
import rsabench.results.Fork;
import rsabench.results.run.Yardstick;

/**
 * A case's iterations, each as one number, so that cases can be set side by side round by round.
 */
public final class Turns {
  /** With fewer calls in a turn, an interruption often reaches their median. */
  private static final int FEW_CALLS = 10;

  /** Calls that are nearer in length than this are interrupted alike. */
  private static final double UNLIKE = 1.5;

  /** Where a turn's lower quartile is at least this share of its median, calls do the same work. */
  private static final double EVEN = 0.9;

  private final IdentityHashMap<Fork, double[]> medians = new IdentityHashMap<>();
  private final IdentityHashMap<Fork, double[]> means = new IdentityHashMap<>();
  private final List<Fork> forks;
  private double calls = Double.NaN;
  private double evenness = Double.NaN;

  Turns(List<Fork> forks) {
    this.forks = forks;
  }

  /**
   * What should stand for a turn of a fork's group. Its median sheds an interruption if it holds
   * twenty calls, and not if it holds one, which would skew the ratio of such cases. Its mean bears
   * it in both, but also holds a short call's own rare slow ones, so it serves only on a machine
   * that is often interrupted, and only for calls that do the same work each time.
   */
  static Statistic statisticFor(List<CaseResult> cases, Fork ofFirstCase) {
    if (cases.get(0).yardstick(ofFirstCase).filter(Yardstick.Reading::isInterrupted).isEmpty()) {
      return MEDIAN;
    }
    DoubleSummaryStatistics times =
        cases.stream().mapToDouble(each -> each.value(MEDIAN)).summaryStatistics();
    boolean unlike =
        times.getMax() > UNLIKE * times.getMin()
            && cases.stream().anyMatch(each -> each.turns().holdFewCalls());
    return unlike && cases.stream().allMatch(each -> each.turns().doEvenWork()) ? MEAN : MEDIAN;
  }

  boolean holdFewCalls() {
    if (Double.isNaN(calls)) {
      calls = median(Sample::count);
    }
    return calls < FEW_CALLS;
  }

  /** For each iteration of a fork, in the file's unit. */
  public double[] values(Fork fork, Statistic statistic) {
    return (statistic == MEDIAN ? medians : means)
        .computeIfAbsent(fork, unused -> turns(fork).mapToDouble(statistic::of).toArray());
  }

  private boolean doEvenWork() {
    if (Double.isNaN(evenness)) {
      evenness = median(turn -> turn.percentile(25) / turn.median());
    }
    return evenness >= EVEN;
  }

  private double median(ToDoubleFunction<Sample> ofTurn) {
    return Sample.of(forks.stream().flatMap(Turns::turns).mapToDouble(ofTurn).toArray()).median();
  }

  /** One at a time, since a long log has millions. */
  private static Stream<Sample> turns(Fork fork) {
    return fork.iterations().stream().map(turn -> Summary.pooled(List.of(turn)));
  }
}
