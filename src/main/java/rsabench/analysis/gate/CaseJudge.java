package rsabench.analysis.gate;

import static rsabench.analysis.cases.Statistic.MEAN;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Numbers;
import rsabench.results.JmhVersion;
import rsabench.results.MetricChoice;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.Unit;

/** Gives two results their verdict: by the rule, or where it cannot apply, with the reason. */
record CaseJudge(VerdictRule rule, Optional<MachineAdjustment> machine) {
  /** In seconds. A longer call hides what JMH spends on consuming its results. */
  private static final double SHORT_CALL = 1e-6;

  CaseVerdict judge(ResultPair match) {
    Sides<CaseResult> results = match.results();
    if (!results
        .map(result -> result.unit().kind() == Unit.Kind.OTHER ? result.unit().label() : "")
        .areEqual()) {
      return CaseVerdict.unmeasured(
          match.id(),
          Verdict.INCONCLUSIVE,
          "The units "
              + results.baseline().unit().label()
              + " and "
              + results.candidate().unit().label()
              + " do not convert.");
    }
    if (match.better() == null
        && match.id().isSecondary()
        && results.baseline().unit().kind() == Unit.Kind.OTHER) {
      return CaseVerdict.unmeasured(
          match.id(),
          Verdict.INCONCLUSIVE,
          "This row is a secondary metric, and not a time. Keep its benchmark's own row above it,"
              + " and name the metric with --metric.");
    }
    List<Ratio> raw = match.ratios();
    if (match.better() != null && results.stream().anyMatch(result -> result.value(MEAN) == 0)) {
      return fromZero(match, raw.get(0));
    }
    if (Double.isFinite(raw.get(0).log().value()) && Double.isNaN(raw.get(0).interval().low())) {
      return withoutError(match, raw.get(0));
    }
    CaseVerdict change = byRule(match, raw);
    return differInBlackholes(match)
        ? new CaseVerdict(
            match.id(),
            Verdict.INCONCLUSIVE,
            change.measured(),
            false,
            "These versions of JMH and Java consume results in different ways, which shows in so"
                + " short a call. A live comparison uses one way for both.")
        : change;
  }

  private CaseVerdict byRule(ResultPair match, List<Ratio> raw) {
    List<Ratio> ratios =
        raw.stream()
            .map(
                ratio ->
                    machine
                        .filter(unused -> !match.isSecondary())
                        .flatMap(each -> each.adjust(match.results(), ratio))
                        .orElse(ratio))
            .toList();
    VerdictRule.Decision decision = rule.decide(ratios);
    int deciding = ratios.indexOf(decision.ratio());
    String remark = "";
    if (decision.verdict() == Verdict.INCONCLUSIVE) {
      remark = whatWouldDecide(match, ratios);
    } else if (deciding > 0) {
      remark =
          "The median's ratio is " + Numbers.significant(ratios.get(0).interval().value()) + ".";
    }
    return new CaseVerdict(
        match.id(),
        decision.verdict(),
        new CaseVerdict.Measured(
            match.results(),
            decision.ratio(),
            rule.interval(decision.ratio()),
            rule.interval(raw.get(deciding))),
        false,
        remark);
  }

  /** Only a change far beyond any noise is believed. */
  private CaseVerdict withoutError(ResultPair match, Ratio ratio) {
    double value = ratio.interval().value();
    double factor =
        VerdictRule.SPEED_RANGE
            * match.results().stream()
                .map(result -> result.interval(ratio.statistic()))
                .mapToDouble(own -> own.high() / own.value())
                .filter(Double::isFinite)
                .max()
                .orElse(1);
    if (Math.max(value, 1 / value) / factor <= 1 + rule.threshold()) {
      return change(
          match,
          Verdict.INCONCLUSIVE,
          ratio,
          Interval.bare(value),
          "Its error is unknown: "
              + (match.results().baseline().measurement().isFromJmh()
                  ? "measure with 3 forks or more."
                  : "give each side 3 runs or more."));
    }
    return change(
        match,
        value > 1 ? Verdict.SLOWER : Verdict.FASTER,
        ratio,
        new Interval(value, value / factor, value * factor),
        "Its error is unknown, so the interval allows a factor of "
            + Numbers.significant(factor)
            + " either way.");
  }

  /** No ratio exists, but a metric that surely left zero, or came down to it, has changed. */
  private CaseVerdict fromZero(ResultPair match, Ratio ratio) {
    Sides<Boolean> zero = match.results().map(result -> result.value(MEAN) == 0);
    if (zero.areEqual()) {
      return change(match, Verdict.SAME, ratio, Interval.UNKNOWN, "It is zero on both sides.");
    }
    CaseResult other = match.results().get(zero.baseline() ? Side.CANDIDATE : Side.BASELINE);
    boolean sure =
        other.value(MEAN) > 0 && Arrays.stream(other.forkValues(MEAN)).allMatch(value -> value > 0);
    boolean worse = zero.baseline() == (match.better() == MetricChoice.Better.LOWER);
    return change(
        match,
        !sure ? Verdict.INCONCLUSIVE : worse ? Verdict.SLOWER : Verdict.FASTER,
        ratio,
        Interval.UNKNOWN,
        "It is zero on one side"
            + (sure ? ", so there is no ratio." : ", and in some forks of the other."));
  }

  private static CaseVerdict change(
      ResultPair match, Verdict verdict, Ratio ratio, Interval bounds, String remark) {
    return new CaseVerdict(
        match.id(),
        verdict,
        new CaseVerdict.Measured(match.results(), ratio, bounds, bounds),
        false,
        remark);
  }

  private static boolean differInBlackholes(ResultPair match) {
    Sides<Optional<Boolean>> byCompiler =
        match
            .results()
            .map(CaseResult::measurement)
            .map(
                each ->
                    each.setting("jmhVersion")
                        .flatMap(JmhVersion::of)
                        .flatMap(
                            jmh -> each.setting("jdkVersion").map(jmh::hasCompilerBlackholes)));
    return match.schedule().isEmpty()
        && match.better() == null
        && byCompiler.stream().allMatch(Optional::isPresent)
        && !byCompiler.areEqual()
        && match.results().stream().allMatch(result -> result.secondsPerCall() < SHORT_CALL);
  }

  private String whatWouldDecide(ResultPair match, List<Ratio> ratios) {
    if (ratios.stream().anyMatch(ratio -> !Double.isFinite(ratio.log().value()))) {
      return "A ratio needs a score above zero on both sides. Where JMH printed only a power of"
          + " ten, run it with another time unit (-tu).";
    }
    if (ratios.stream().anyMatch(rule::awaitsPairs)) {
      return "So few pairs could agree by the machine's own changes of speed. More would decide"
          + " it.";
    }
    CaseResult baseline = match.results().baseline();
    boolean paired = match.schedule().isPresent();
    int forks = baseline.forks().size();
    // More forks would not shrink what the yardstick cannot explain.
    boolean adjusted = ratios.get(0).method() == Ratio.Method.OVER_YARDSTICK;
    OptionalInt needed =
        forks < 2 || adjusted || baseline.hasIndependentShots()
            ? OptionalInt.empty()
            : rule.forksToDecide(ratios, forks);
    String more = adjusted ? "A live comparison" : "Much more data";
    if (paired && needed.orElse(Integer.MAX_VALUE) > VerdictRule.MOST_PAIRS) {
      more = "A quieter machine";
    } else if (needed.isPresent()) {
      more =
          "About "
              + needed.getAsInt()
              + (paired
                  ? " pairs (more --budget)"
                  : baseline.measurement().isFromJmh() ? " forks a side" : " runs a side");
    }
    return more
        + " or --threshold "
        + (long) (Math.floor(100 * rule.passingThreshold(ratios)) + 1)
        + "% would decide it.";
  }
}
