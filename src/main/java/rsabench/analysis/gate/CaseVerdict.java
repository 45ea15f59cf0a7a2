package rsabench.analysis.gate;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.judge.Verdict;
import rsabench.analysis.judge.VerdictRule;
import rsabench.analysis.stats.Interval;
import rsabench.results.CaseId;
import rsabench.results.Sides;

/**
 * What became of one case, or of one member of its group, between baseline and candidate.
 *
 * @param measured present if both sides have a result
 * @param failed a benchmark threw, hung or died, which no option excuses
 * @param remark why there is no result, or what would decide it; often empty
 */
public record CaseVerdict(
    CaseId id, Verdict verdict, @Nullable Measured measured, boolean failed, String remark) {
  static final Comparator<CaseVerdict> WORST_FIRST =
      Comparator.comparing(CaseVerdict::verdict).thenComparingDouble(each -> -each.ratio().value());

  /**
   * The ratios are candidate time over baseline time, in any mode.
   *
   * @param bounds the interval that decides
   * @param raw the same, unless that is adjusted for the machine
   */
  public record Measured(Sides<CaseResult> results, Ratio ratio, Interval bounds, Interval raw) {
    boolean isAdjusted() {
      return ratio.isAdjusted();
    }

    Statistic statistic() {
      return ratio.statistic();
    }
  }

  static CaseVerdict unmeasured(CaseId id, Verdict verdict, String remark) {
    return new CaseVerdict(id, verdict, null, false, remark);
  }

  /** Whether a reader has to look at it. */
  boolean hasChanged() {
    return failed || isAlarming() || (verdict != Verdict.SAME && verdict != Verdict.INCONCLUSIVE);
  }

  /** Whether it is undecided, but seems too much slower to pass. */
  boolean isAlarming() {
    return verdict == Verdict.INCONCLUSIVE && VerdictRule.isAlarming(ratio().value());
  }

  Interval rawRatio() {
    return measured == null ? Interval.UNKNOWN : measured.raw();
  }

  public Interval ratio() {
    return measured == null ? Interval.UNKNOWN : measured.bounds();
  }
}
