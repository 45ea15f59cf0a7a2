package rsabench.measure.pairs;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Contrast;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.gate.Schedule;
import rsabench.analysis.judge.Verdict;
import rsabench.analysis.judge.VerdictRule;
import rsabench.analysis.stats.Estimate;
import rsabench.output.document.Numbers;
import rsabench.results.Side;
import rsabench.results.Sides;

/**
 * Settles a case's schedule. Turns stay only where they give the answer that whole forks give.
 *
 * @param affordable whether there is time left for work of this length
 */
record ScheduleTrial(PairRunner runner, VerdictRule rule, Predicate<Duration> affordable) {
  /** Whole forks are noisy, so one pair could hide the slowdown that turns miss. */
  static final int PAIRS_TO_PASS = 2;

  /** The rule's own checks, short of the last, and each count before its first. */
  private static final List<Integer> LOOKS =
      Stream.concat(Stream.of(1, PAIRS_TO_PASS), VerdictRule.PAIRS_AT_EACH_CHECK.stream())
          .filter(pairs -> pairs < VerdictRule.MOST_PAIRS)
          .toList();

  /** With the pairs that were measured on that schedule along the way. */
  record Settled(PairedCase planned, List<Pair> pairs) {}

  Settled settle(PairedCase planned) {
    PairedCase probed =
        planned.reason() == ScheduleReason.UNTRIED ? runner.probe(planned) : planned;
    if (planned.reason() != ScheduleReason.UNTRIED
        || probed.schedule() != Schedule.TURNS
        || planned.isOurs()) {
      return new Settled(probed, List.of());
    }
    Pair turns = runner.run(probed, 0);
    ScheduleReason against = turns.againstTurns();
    return against == null
        ? check(planned.because(ScheduleReason.CHECK), probed, turns)
        : new Settled(planned.because(against), List.of());
  }

  private Settled check(PairedCase whole, PairedCase inTurns, Pair turns) {
    double median = logRatio(turns, MEDIAN);
    double mean = logRatio(turns, MEAN);
    List<Pair> pairs = new ArrayList<>();
    for (int look : LOOKS) {
      if (look > VerdictRule.FEWEST_PAIRS && !isWorthMore(turns, pairs, look)) {
        break;
      }
      if (!fill(pairs, whole, look)) {
        return new Settled(whole.because(ScheduleReason.FAILED_WHOLE), pairs);
      }
      Estimate truth = logRatio(pairs);
      boolean enough =
          look >= PAIRS_TO_PASS || (median > rule.room() && rule.leaning(median) == Verdict.SLOWER);
      if (!enough || !(mean - truth.value() < rule.room()) || otherTime(turns, pairs) != null) {
        continue;
      }
      for (double own : List.of(median, mean)) {
        // Either statistic can make a case slower, so the other's agreement is no excuse.
        if (rule.leaning(own).compareTo(rule.leaning(median)) <= 0 && rule.mayStandIn(own, truth)) {
          return new Settled(
              worded(inTurns, ScheduleReason.AGREED, pairs, own),
              List.of(turns.withMetricsOf(pairs.get(0))));
        }
      }
    }
    Double factor = otherTime(turns, pairs);
    return new Settled(
        factor == null
            ? worded(whole, ScheduleReason.DISAGREED, pairs, median)
            : whole.because(ScheduleReason.OTHER_TIME, Numbers.significant(factor)),
        pairs);
  }

  /** Whether pairs up to that count could still agree with the turns, and there is time. */
  private boolean isWorthMore(Pair turns, List<Pair> pairs, int count) {
    double mean = logRatio(turns, MEAN);
    return !pairs.stream().allMatch(pair -> Math.abs(logRatio(pair, MEAN) - mean) > 2 * rule.room())
        && otherTime(turns, pairs) == null
        && affordable.test(pairs.get(0).time().multipliedBy((long) count - pairs.size()));
  }

  /** False if a fork ended badly. */
  private boolean fill(List<Pair> pairs, PairedCase whole, int count) {
    while (pairs.size() < count) {
      Pair pair = runner.run(whole, pairs.size());
      pairs.add(pair);
      if (pair.measured().isEmpty()) {
        return false;
      }
    }
    return true;
  }

  /** A side's time in turns over that in its nearest whole fork, where even that is far from 1. */
  private static @Nullable Double otherTime(Pair turns, List<Pair> whole) {
    for (Side side : Side.values()) {
      double inTurns = turns.results().get(side).secondsPerCall();
      double nearest = Double.POSITIVE_INFINITY;
      for (Pair pair : whole) {
        double log = Math.log(inTurns / pair.results().get(side).secondsPerCall());
        nearest = Math.abs(log) < Math.abs(nearest) ? log : nearest;
      }
      if (Double.isFinite(nearest) && VerdictRule.isOtherWork(nearest)) {
        return Math.exp(nearest);
      }
    }
    return null;
  }

  private static PairedCase worded(
      PairedCase planned, ScheduleReason reason, List<Pair> whole, double turns) {
    return planned.because(
        reason,
        Numbers.significant(Math.exp(logRatio(whole).value())),
        Numbers.counted(whole.size(), "pair"),
        Numbers.significant(Math.exp(turns)));
  }

  private static Estimate logRatio(List<Pair> pairs) {
    return Estimate.meanOf(pairs.stream().mapToDouble(pair -> logRatio(pair, MEAN)).toArray());
  }

  private static double logRatio(Pair pair, Statistic statistic) {
    Sides<CaseResult> results = pair.results();
    return (statistic == MEAN
            ? Contrast.timeRatioByPair(results.candidate(), results.baseline())
            : Contrast.timeRatio(results.candidate(), results.baseline(), statistic))
        .log()
        .value();
  }
}
