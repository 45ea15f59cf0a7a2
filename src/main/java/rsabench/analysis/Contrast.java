package rsabench.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import rsabench.results.Fork;
import rsabench.stats.Estimate;
import rsabench.stats.Interval;
import rsabench.stats.PowerLaw;
import rsabench.stats.Sample;

/**
 * A weighted sum of the logarithms of cases: a ratio, or a fitted exponent. Where the cases took
 * turns it is taken round by round, so that whatever the machine did to a round cancels.
 */
final class Contrast {
  private final List<CaseResult> cases;
  private final double[] weights;
  private final Statistic statistic;

  private Contrast(List<CaseResult> cases, double[] weights, Statistic statistic) {
    this.cases = cases;
    this.weights = weights;
    this.statistic = statistic;
  }

  static Interval ratio(CaseResult result, CaseResult baseline, Statistic statistic) {
    return new Contrast(List.of(result, baseline), new double[] {1, -1}, statistic)
        .estimate()
        .interval(CaseResult.CONFIDENCE)
        .exp();
  }

  /**
   * How many times as long a case takes as its baseline, whether their unit is a time or a rate.
   */
  static Interval timeRatio(CaseResult result, CaseResult baseline, Statistic statistic) {
    return logTimeRatio(result, baseline, statistic).interval(CaseResult.CONFIDENCE).exp();
  }

  static Estimate logTimeRatio(CaseResult result, CaseResult baseline, Statistic statistic) {
    double[] weights = {result.isRate() ? -1 : 1, baseline.isRate() ? 1 : -1};
    return new Contrast(List.of(result, baseline), weights, statistic).estimate();
  }

  /** The k of cost = a * size^k. */
  static Interval exponent(List<CaseResult> cases, double[] sizes, Statistic statistic) {
    return new Contrast(cases, PowerLaw.exponentWeights(sizes), statistic)
        .estimate()
        .interval(CaseResult.CONFIDENCE);
  }

  private Estimate estimate() {
    List<List<Fork>> groups = sharedGroups();
    if (groups.size() > 1) {
      return Estimate.meanOf(
          groups.stream().mapToDouble(forks -> over(forks, rounds(forks))).toArray());
    }
    if (groups.size() == 1 && cases.stream().anyMatch(result -> result.forks().size() == 1)) {
      List<Fork> forks = groups.get(0);
      return Estimate.meanOf(
          CaseResult.stretches(rounds(forks)).stream()
              .mapToDouble(stretch -> over(forks, stretch))
              .toArray());
    }
    return Estimate.sum(
        IntStream.range(0, cases.size())
            .mapToObj(i -> cases.get(i).logEstimate(statistic).times(weights[i]))
            .toList());
  }

  /** For each group that every case was in, their forks in it. */
  private List<List<Fork>> sharedGroups() {
    Map<String, List<Fork>> groups = new LinkedHashMap<>();
    for (CaseResult result : cases) {
      for (Fork fork : result.forks()) {
        if (fork.group() != null && !result.hasIndependentShots()) {
          groups.computeIfAbsent(fork.group(), unused -> new ArrayList<>()).add(fork);
        }
      }
    }
    return groups.values().stream().filter(forks -> forks.size() == cases.size()).toList();
  }

  private static List<Integer> rounds(List<Fork> forks) {
    int count = forks.stream().mapToInt(fork -> fork.iterations().size()).min().orElse(0);
    return IntStream.range(0, count).boxed().toList();
  }

  private double over(List<Fork> forks, List<Integer> rounds) {
    if (statistic == Statistic.MEAN) {
      return sum(
          i -> Summary.pooled(rounds.stream().map(forks.get(i).iterations()::get).toList()).mean());
    }
    return Sample.of(
            rounds.stream()
                .mapToDouble(round -> sum(i -> cases.get(i).turnMedians(forks.get(i))[round]))
                .toArray())
        .median();
  }

  private double sum(IntToDoubleFunction valueOfCase) {
    double sum = 0;
    for (int i = 0; i < weights.length; i++) {
      sum += weights[i] * Math.log(valueOfCase.applyAsDouble(i) * cases.get(i).unit().factor());
    }
    return sum;
  }
}
