package rsabench.analysis.gate;

import static java.util.Objects.requireNonNull;
import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Contrast;
import rsabench.analysis.cases.Evidence;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.cases.Statistic;
import rsabench.results.CaseId;
import rsabench.results.Metric;
import rsabench.results.MetricChoice;
import rsabench.results.Sides;

/**
 * Two results to judge against each other: a case's times, those of a member of its group, or the
 * metric that decides in their place.
 *
 * @param schedule absent for stored runs
 * @param better present for such a metric
 */
record ResultPair(
    Sides<CaseResult> results,
    Optional<Schedule> schedule,
    boolean isSecondary,
    MetricChoice.@Nullable Better better) {
  /** The case, then each member that both sides have. */
  static List<ResultPair> ofTimes(Sides<CaseResult> results, Optional<Schedule> schedule) {
    List<ResultPair> pairs = new ArrayList<>();
    pairs.add(new ResultPair(results, schedule, false, null));
    // A side's members may be too close to counters to tell, where the other's are not.
    Set<String> members = new LinkedHashSet<>(GroupMembers.of(results.baseline()));
    members.addAll(GroupMembers.of(results.candidate()));
    for (String name : members) {
      if (has(results, name)) {
        String benchmark = memberId(results.baseline().id(), name).benchmark();
        Sides<CaseResult> member =
            results.map(each -> each.secondary(benchmark, metric(each, name)));
        pairs.add(new ResultPair(member, schedule, true, null));
      }
    }
    return pairs;
  }

  static ResultPair ofMetric(
      Sides<CaseResult> results, Optional<Schedule> schedule, MetricChoice choice) {
    String name = choice.name();
    Function<CaseResult, Metric> chosen =
        each -> inWholeBytes(metric(each, name).perIteration(name));
    Sides<CaseResult> metric =
        results.map(each -> each.secondary(each.id().benchmark(), chosen.apply(each)));
    return new ResultPair(metric, schedule, true, choice.better(metric.baseline().unit()));
  }

  static boolean has(CaseResult result, String metric) {
    Metric found = result.measurement().secondary().get(metric);
    return found != null && (found.score() != null || !found.forks().isEmpty());
  }

  static boolean has(Sides<CaseResult> results, String metric) {
    return results.stream().allMatch(result -> has(result, metric));
  }

  /** As JMH's own tables name it. */
  static CaseId memberId(CaseId group, String member) {
    return group.named(group.benchmark() + ":" + member);
  }

  CaseId id() {
    return results.baseline().id();
  }

  /** Candidate over baseline, so that above 1 is worse. The first stands for the typical call. */
  List<Ratio> ratios() {
    CaseResult candidate = results.candidate();
    CaseResult baseline = results.baseline();
    if (schedule.equals(Optional.of(Schedule.WHOLE_FORKS))) {
      return List.of(directed(Contrast.timeRatioByPair(candidate, baseline)));
    }
    Ratio mean = isSecondary ? raw(MEAN) : Contrast.timeRatio(candidate, baseline, MEAN);
    // Turns that are averaged still have a typical round.
    boolean typical =
        baseline.evidence() instanceof Evidence.Iterations
            ? mean.method() == Ratio.Method.BY_ROUND
            : Statistic.of(List.of(baseline, candidate)) == MEDIAN;
    return typical && !isSecondary
        ? List.of(Contrast.timeRatio(candidate, baseline, MEDIAN), mean)
        : List.of(mean);
  }

  /** With the speed of the machine left in. */
  Ratio raw(Statistic statistic) {
    return directed(Contrast.rawTimeRatio(results.candidate(), results.baseline(), statistic));
  }

  private Ratio directed(Ratio ofTimes) {
    return better != null && (better == MetricChoice.Better.HIGHER) != results.baseline().isRate()
        ? ofTimes.inverse()
        : ofTimes;
  }

  private static Metric metric(CaseResult result, String name) {
    return requireNonNull(result.measurement().secondary().get(name));
  }

  /** Less than a byte a call is what JMH itself allocates, spread over the calls. */
  private static Metric inWholeBytes(Metric metric) {
    Double score = metric.score();
    return metric.unit().equals("B/op") && score != null && score < 1
        ? Metric.ofScore(metric.unit(), 0.0)
        : metric;
  }
}
