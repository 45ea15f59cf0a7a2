package rsabench.analysis.history;

import java.util.Comparator;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.stats.Estimate;
import rsabench.analysis.stats.Interval;
import rsabench.results.CaseId;

/**
 * A step or a drift in one case. Runs are given by their index.
 *
 * @param before the last run of the case that is surely before it; for a drift, its first
 * @param at the first run after a step; for a drift, its first
 * @param after the first run that is surely after a step; for a drift, its last
 * @param log of the time after over the time before
 */
record StepOrDrift(CaseId id, boolean isDrift, int before, int at, int after, Estimate log) {
  /** By the run at which it is complete, and then by its size. */
  static final Comparator<StepOrDrift> OLDEST_FIRST =
      Comparator.comparingInt((StepOrDrift each) -> each.isDrift ? each.after : each.at)
          .thenComparingDouble(each -> Math.abs(each.log.value()));

  Interval ratio() {
    return log.interval(CaseResult.CONFIDENCE).exp();
  }

  boolean mayBeAt(int run) {
    return !isDrift && before < run && run <= after;
  }

  StepOrDrift movedTo(int run) {
    return new StepOrDrift(id, isDrift, before, run, after, log);
  }

  /** The part of it that falls on a run and those after it. */
  Ratio since(int run) {
    double share = at >= run ? 1 : 0;
    if (isDrift) {
      share = Math.max(0, Math.min(1, (double) (after - run + 1) / (after - before)));
    }
    return new Ratio(Statistic.MEAN, Ratio.Method.WELCH, log.times(share));
  }
}
