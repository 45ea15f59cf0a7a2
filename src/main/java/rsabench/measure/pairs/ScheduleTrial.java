package rsabench.measure.pairs;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Contrast;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.gate.Schedule;
import rsabench.analysis.gate.VerdictRule;
import rsabench.analysis.stats.Estimate;
import rsabench.output.document.Numbers;
import rsabench.results.Side;
import rsabench.results.Sides;

/**
 * Settles a case's schedule. Turns stay only where they give the answer that whole forks give.
 *
 * @param affordable whether there is time left for work of this length
 */
record ScheduleTrial(PairRunner runner, double threshold, Predicate<Duration> affordable) {
  /** Whole forks are noisy, so one pair could hide the slowdown that turns miss. */
  static final int PAIRS_TO_PASS = 2;

  /** How long noise gets to even out. From the third on, the rule judges at these counts too. */
  private static final List<Integer> LOOKS = List.of(1, 2, 3, 4, 5, 8);

  /** Log ratios this far apart disagree; a third as far, where their verdicts would differ. */
  private static final double FAR = Math.log(1.15);

  /** The factor of 2 by which a shared machine's speed varies, with room for what turns add. */
  private static final double OTHER_TIME = Math.log(2.5);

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
    return turns
        .againstTurns()
        .map(reason -> new Settled(planned.because(reason), List.of()))
        .orElseGet(() -> check(planned.because(ScheduleReason.CHECK), probed, turns));
  }

  private Settled check(PairedCase whole, PairedCase inTurns, Pair turns) {
    double median = logRatio(turns, MEDIAN);
    double mean = logRatio(turns, MEAN);
    List<Pair> pairs = new ArrayList<>();
    for (int look : LOOKS) {
      if (look > VerdictRule.FEWEST_PAIRS
          && (pairs.stream().allMatch(pair -> Math.abs(logRatio(pair, MEAN) - mean) > 2 * FAR)
              || otherTime(turns, pairs).isPresent()
              || !affordable.test(pairs.get(0).time().multipliedBy((long) look - pairs.size())))) {
        break;
      }
      if (!fill(pairs, whole, look)) {
        return new Settled(whole.because(ScheduleReason.FAILED_WHOLE), pairs);
      }
      Estimate truth = logRatio(pairs);
      OptionalDouble agreeing =
          DoubleStream.of(median, mean)
              .filter(own -> look >= PAIRS_TO_PASS || band(median) > 0)
              // Either statistic can make a case slower, so the other's agreement is no excuse.
              .filter(own -> band(own) >= band(median) && mean - truth.value() < FAR)
              .filter(own -> agree(own, truth))
              .findFirst();
      if (agreeing.isPresent() && otherTime(turns, pairs).isEmpty()) {
        return new Settled(
            worded(inTurns, ScheduleReason.AGREED, pairs, agreeing.getAsDouble()),
            List.of(turns.withMetricsOf(pairs.get(0))));
      }
    }
    return new Settled(
        otherTime(turns, pairs)
            .map(factor -> whole.because(ScheduleReason.OTHER_TIME, Numbers.significant(factor)))
            .orElse(worded(whole, ScheduleReason.DISAGREED, pairs, median)),
        pairs);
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

  /**
   * Where turns would pass a case, whole forks beyond the threshold never agree. Other verdicts may
   * differ only by the noise that the whole forks show, of which one pair shows none.
   */
  private boolean agree(double turns, Estimate truth) {
    double apart = Math.abs(turns - truth.value());
    return band(turns) == band(truth.value())
        ? apart < FAR
        : band(truth.value()) <= 0 && apart < Math.min(FAR / 3, 2 * truth.standardError());
  }

  /** 1 for slower, -1 for faster, and 0 between. */
  private int band(double logRatio) {
    return Math.abs(logRatio) > Math.log1p(threshold) ? (int) Math.signum(logRatio) : 0;
  }

  /** A side's time in turns over that in its nearest whole fork, where even that is far from 1. */
  private static Optional<Double> otherTime(Pair turns, List<Pair> whole) {
    return Arrays.stream(Side.values())
        .map(
            side ->
                whole.stream()
                    .map(
                        pair ->
                            Math.log(
                                turns.results().get(side).secondsPerCall()
                                    / pair.results().get(side).secondsPerCall()))
                    .min(Comparator.comparing(Math::abs))
                    .orElseThrow())
        .filter(log -> Math.abs(log) > OTHER_TIME)
        .map(Math::exp)
        .findFirst();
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
