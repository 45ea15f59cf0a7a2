package rsabench.analysis.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import rsabench.analysis.stats.Estimate;
import rsabench.analysis.stats.Interval;
import rsabench.analysis.stats.PowerLaw;
import rsabench.analysis.stats.Sample;
import rsabench.results.Basis;
import rsabench.results.Fork;
import rsabench.results.Sides;

/**
 * A weighted sum of the logarithms of cases: a ratio, or a fitted exponent. Where the cases took
 * turns it is taken round by round, so that whatever the machine did to a round cancels.
 */
public final class Contrast {
  private final List<CaseResult> cases;
  private final double[] weights;
  private final Statistic statistic;

  private Contrast(List<CaseResult> cases, double[] weights, Statistic statistic) {
    this.cases = cases;
    this.weights = weights;
    this.statistic = statistic;
  }

  /** Of their values, be they times or rates. */
  public static Ratio ratio(CaseResult result, CaseResult baseline, Statistic statistic) {
    Ratio ofTimes = timeRatio(result, baseline, statistic);
    return result.isRate() ? ofTimes.inverse() : ofTimes;
  }

  /**
   * How many times as long a case takes as its baseline, whether their unit is a time or a rate.
   */
  public static Ratio timeRatio(CaseResult result, CaseResult baseline, Statistic statistic) {
    Ratio raw = rawTimeRatio(result, baseline, statistic);
    if (!result.id().equals(baseline.id())) {
      return raw;
    }
    if (result.basis().obstacle(baseline.basis()).filter(Contrast::voids).isPresent()) {
      return new Ratio(statistic, raw.method(), Estimate.withoutError(Double.NaN));
    }
    return MachineAdjustment.adjusted(new Sides<>(baseline, result), raw).orElse(raw);
  }

  /** The same with the speed of the machine left in, where two runs measured them. */
  public static Ratio rawTimeRatio(CaseResult result, CaseResult baseline, Statistic statistic) {
    return ofTimes(result, baseline, statistic).estimate();
  }

  /** What a case measured before it failed is still a time. */
  private static boolean voids(Basis.Obstacle obstacle) {
    return obstacle != Basis.Obstacle.CUT_SHORT;
  }

  /** The same of the means, for whole forks that ran in pairs. They need not have equal lengths. */
  public static Ratio timeRatioByPair(CaseResult result, CaseResult baseline) {
    Contrast contrast = ofTimes(result, baseline, Statistic.MEAN);
    double[] logs =
        contrast.sharedGroups().stream()
            .mapToDouble(pair -> contrast.sum(i -> Summary.pooled(pair.get(i).iterations()).mean()))
            .toArray();
    return logs.length > 1 && Arrays.stream(logs).allMatch(Double::isFinite)
        ? new Ratio(Statistic.MEAN, Ratio.Method.BY_PAIR, Estimate.meanOf(logs))
        : contrast.independent();
  }

  private static Contrast ofTimes(CaseResult result, CaseResult baseline, Statistic statistic) {
    double[] weights = {result.isRate() ? -1 : 1, baseline.isRate() ? 1 : -1};
    return new Contrast(List.of(result, baseline), weights, statistic);
  }

  /** Unknown unless both were measured. */
  public static Interval timesAsLong(
      Optional<CaseResult> over, Optional<CaseResult> under, Statistic statistic) {
    return over.flatMap(a -> under.map(b -> a.over(b, statistic))).orElse(Interval.UNKNOWN);
  }

  /** The k of cost = a * size^k. */
  public static Interval exponent(List<CaseResult> cases, double[] sizes, Statistic statistic) {
    Contrast fit = new Contrast(cases, PowerLaw.exponentWeights(sizes), statistic);
    return fit.estimate().log().interval(CaseResult.CONFIDENCE);
  }

  /** The log ratio with the error that its own forks show. */
  static Estimate own(CaseResult result, CaseResult baseline, Statistic statistic) {
    return new Contrast(List.of(result, baseline), new double[] {1, -1}, statistic)
        .fromOwnForks()
        .log();
  }

  private Ratio estimate() {
    Ratio own = fromOwnForks();
    if (own.method() != Ratio.Method.BY_ROUND) {
      return own;
    }
    double squares = Arrays.stream(weights).map(weight -> weight * weight).sum();
    CaseResult first = cases.get(0);
    double usual = first.siblings().errorOfRatios(first, statistic) * Math.sqrt(squares / 2);
    List<Estimate> terms = new ArrayList<>(List.of(own.log().withErrorOfAtLeast(usual)));
    for (int i = 0; i < weights.length; i++) {
      terms.add(cases.get(i).evidence().unseen(statistic).times(weights[i]));
    }
    return new Ratio(statistic, own.method(), Estimate.sum(terms));
  }

  private Ratio fromOwnForks() {
    List<KnownWork> known = cases.stream().flatMap(result -> result.knownWork().stream()).toList();
    if (known.size() == cases.size() && tookEveryTurnTogether()) {
      double value = sum(i -> statistic.of(cases.get(i).summary()));
      return new Ratio(statistic, Ratio.Method.BY_ROUND, KnownWork.error(known, weights).at(value));
    }

    List<List<Fork>> groups = sharedGroups();
    if (groups.size() > 1) {
      return byRound(groups.stream().mapToDouble(forks -> over(forks, rounds(forks))));
    }
    if (groups.size() == 1 && cases.stream().anyMatch(result -> result.forks().size() == 1)) {
      List<Fork> forks = groups.get(0);
      return byRound(
          Lists.stretches(rounds(forks)).stream().mapToDouble(part -> over(forks, part)));
    }
    return independent();
  }

  private Ratio independent() {
    List<Estimate> terms = new ArrayList<>();
    boolean alike = cases.size() == 2;
    for (CaseResult each : cases) {
      terms.add(each.logEstimate(statistic).times(weights[terms.size()]));
      alike &= each.forks().size() > 1 && each.evidence().spansForks();
    }
    Estimate sum = Estimate.sum(terms);
    Estimate pooled = alike ? terms.get(0).minusPooled(terms.get(1).times(-1)) : sum;
    return new Ratio(statistic, Ratio.Method.WELCH, sum, pooled);
  }

  private Ratio byRound(DoubleStream logs) {
    return new Ratio(statistic, Ratio.Method.BY_ROUND, Estimate.meanOf(logs.toArray()));
  }

  private boolean tookEveryTurnTogether() {
    Set<List<String>> groups = new HashSet<>();
    cases.forEach(result -> groups.add(result.forks().stream().map(Fork::group).toList()));
    return groups.size() == 1 && groups.iterator().next().stream().allMatch(Objects::nonNull);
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
    Statistic ofTurn = Turns.statisticFor(cases, forks.get(0));
    double[] logs = new double[rounds.size()];
    Arrays.setAll(
        logs, at -> sum(i -> cases.get(i).turns().values(forks.get(i), ofTurn)[rounds.get(at)]));
    return Sample.of(logs).median();
  }

  private double sum(IntToDoubleFunction valueOfCase) {
    double sum = 0;
    for (int i = 0; i < weights.length; i++) {
      sum += weights[i] * Math.log(valueOfCase.applyAsDouble(i) * cases.get(i).unit().factor());
    }
    return sum;
  }
}
