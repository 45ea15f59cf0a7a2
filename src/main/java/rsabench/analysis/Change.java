package rsabench.analysis;

import java.util.Comparator;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rsabench.document.Numbers;
import rsabench.results.CaseId;
import rsabench.results.Mode;
import rsabench.results.Pairing;
import rsabench.results.Sides;
import rsabench.results.Unit;
import rsabench.stats.Estimate;
import rsabench.stats.Interval;

/**
 * What became of one case between baseline and candidate.
 *
 * @param measured present if both sides have a result
 * @param failed a benchmark threw, hung or died, which no option excuses
 * @param remark why there is no result, or what would decide it; often empty
 */
public record Change(
    CaseId id, Verdict verdict, @Nullable Measured measured, boolean failed, String remark) {
  static final Comparator<Change> WORST_FIRST =
      Comparator.comparing(Change::verdict).thenComparingDouble(change -> -change.ratio().value());

  /** The ratio is candidate time over baseline time, in any mode. */
  public record Measured(Sides<CaseResult> results, Statistic statistic, Interval ratio) {}

  static Change unmeasured(CaseId id, Verdict verdict, boolean failed, String remark) {
    return new Change(id, verdict, null, failed, remark);
  }

  static Change judged(Sides<CaseResult> results, GateRule rule, boolean paired) {
    CaseId id = results.baseline().id();
    if (!results
        .map(result -> result.unit().kind() == Unit.Kind.OTHER ? result.unit().label() : "")
        .areEqual()) {
      return unmeasured(
          id,
          Verdict.INCONCLUSIVE,
          false,
          "The units "
              + results.baseline().unit().label()
              + " and "
              + results.candidate().unit().label()
              + " do not convert.");
    }
    SortedMap<Statistic, Estimate> logRatios = new TreeMap<>();
    for (Statistic statistic : Statistic.values()) {
      if (statistic == Statistic.MEAN
          || results.stream().allMatch(result -> hasTypicalCall(result, paired))) {
        logRatios.put(
            statistic, Contrast.logTimeRatio(results.candidate(), results.baseline(), statistic));
      }
    }
    GateRule.Decision decision = rule.decide(logRatios);
    Measured measured =
        new Measured(results, decision.statistic(), rule.bounds(decision.logRatio()));
    String remark = "";
    if (decision.verdict() == Verdict.INCONCLUSIVE) {
      remark = whatWouldDecide(results.baseline(), logRatios, rule, paired);
    } else if (decision.statistic() != logRatios.firstKey()) {
      remark =
          "The median's ratio is "
              + Numbers.significant(
                  results.candidate().over(results.baseline(), Statistic.MEDIAN).value())
              + ".";
    }
    return new Change(id, decision.verdict(), measured, false, remark);
  }

  Interval ratio() {
    return measured == null ? Interval.UNKNOWN : measured.ratio();
  }

  private static boolean hasTypicalCall(CaseResult result, boolean paired) {
    return !result.forks().isEmpty()
        && !result.hasIndependentShots()
        && (paired || result.id().mode() == Mode.SAMPLE_TIME);
  }

  private static String whatWouldDecide(
      CaseResult baseline,
      SortedMap<Statistic, Estimate> logRatios,
      GateRule rule,
      boolean paired) {
    if (logRatios.values().stream().anyMatch(ratio -> !Double.isFinite(ratio.value()))) {
      return "A ratio needs a score above zero on both sides.";
    }
    double passing = rule.passingThreshold(logRatios);
    if (!Double.isFinite(passing)) {
      return "Its error is unknown: measure with 3 forks or more.";
    }
    int forks = baseline.forks().size();
    OptionalInt needed =
        forks < 2 || baseline.hasIndependentShots()
            ? OptionalInt.empty()
            : rule.unitsToDecide(logRatios, forks);
    String more = "Much more data";
    if (paired && needed.orElse(Integer.MAX_VALUE) > Pairing.MOST_PAIRS) {
      more = "A quieter machine";
    } else if (needed.isPresent()) {
      more = "About " + needed.getAsInt() + (paired ? " pairs (more --budget)" : " forks a side");
    }
    return more
        + " or --threshold "
        + (long) (Math.floor(100 * passing) + 1)
        + "% would decide it.";
  }
}
