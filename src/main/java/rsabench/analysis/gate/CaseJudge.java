package rsabench.analysis.gate;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.gate.CaseVerdict.Measured;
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

  CaseVerdict judge(ResultPair pair) {
    Sides<CaseResult> results = pair.results();
    Sides<Unit> units = results.map(CaseResult::unit);
    if (!units.map(unit -> unit.kind() == Unit.Kind.OTHER ? unit.label() : "").areEqual()) {
      String remark = say("gate/other-units", units.baseline().label(), units.candidate().label());
      return CaseVerdict.unmeasured(pair.id(), Verdict.INCONCLUSIVE, remark);
    }
    if (pair.better() == null
        && pair.id().isSecondary()
        && units.baseline().kind() == Unit.Kind.OTHER) {
      return CaseVerdict.unmeasured(pair.id(), Verdict.INCONCLUSIVE, say("gate/not-a-time"));
    }
    List<Ratio> raw = pair.ratios();
    if (pair.better() != null && results.stream().anyMatch(result -> result.value(MEAN) == 0)) {
      return fromZero(pair, raw.get(0));
    }
    if (Double.isFinite(raw.get(0).log().value()) && Double.isNaN(raw.get(0).interval().low())) {
      return withoutError(pair, raw.get(0));
    }
    CaseVerdict judged = byRule(pair, raw);
    return differInBlackholes(pair)
        ? new CaseVerdict(
            pair.id(), Verdict.INCONCLUSIVE, judged.measured(), false, say("gate/blackholes"))
        : judged;
  }

  private CaseVerdict byRule(ResultPair pair, List<Ratio> raw) {
    List<Ratio> ratios = new ArrayList<>(raw);
    if (machine.isPresent() && !pair.isSecondary()) {
      ratios.replaceAll(ratio -> machine.get().adjust(pair.results(), ratio).orElse(ratio));
    }
    VerdictRule.Decision decision = rule.decide(ratios);
    int deciding = ratios.indexOf(decision.ratio());
    String remark = "";
    if (decision.verdict() == Verdict.INCONCLUSIVE) {
      remark = whatWouldDecide(pair, ratios);
    } else if (deciding > 0) {
      remark =
          "The median's ratio is " + Numbers.significant(ratios.get(0).interval().value()) + ".";
    }
    Interval unadjusted = rule.interval(raw.get(deciding));
    Measured measured =
        new Measured(pair.results(), decision.ratio(), rule.interval(decision.ratio()), unadjusted);
    return new CaseVerdict(pair.id(), decision.verdict(), measured, false, remark);
  }

  /** Only a change far beyond any noise is believed. */
  private CaseVerdict withoutError(ResultPair pair, Ratio ratio) {
    double value = ratio.interval().value();
    double factor =
        VerdictRule.SPEED_RANGE
            * pair.results().stream()
                .map(result -> result.interval(ratio.statistic()))
                .mapToDouble(own -> own.high() / own.value())
                .filter(Double::isFinite)
                .max()
                .orElse(1);
    if (Math.max(value, 1 / value) / factor <= 1 + rule.threshold()) {
      String remark = say("gate/no-error", pair.results().baseline().measurement().isFromJmh());
      return measured(pair, Verdict.INCONCLUSIVE, ratio, Interval.bare(value), remark);
    }
    Interval bounds = new Interval(value, value / factor, value * factor);
    String remark = say("gate/assumed-error", Numbers.significant(factor));
    return measured(pair, value > 1 ? Verdict.SLOWER : Verdict.FASTER, ratio, bounds, remark);
  }

  /** No ratio exists, but a metric that surely left zero, or came down to it, has changed. */
  private CaseVerdict fromZero(ResultPair pair, Ratio ratio) {
    Sides<Boolean> zero = pair.results().map(result -> result.value(MEAN) == 0);
    if (zero.areEqual()) {
      return measured(pair, Verdict.SAME, ratio, Interval.UNKNOWN, "It is zero on both sides.");
    }
    CaseResult other = pair.results().get(zero.baseline() ? Side.CANDIDATE : Side.BASELINE);
    boolean sure =
        other.value(MEAN) > 0 && Arrays.stream(other.forkValues(MEAN)).allMatch(value -> value > 0);
    boolean worse = zero.baseline() == (pair.better() == MetricChoice.Better.LOWER);
    Verdict verdict = !sure ? Verdict.INCONCLUSIVE : worse ? Verdict.SLOWER : Verdict.FASTER;
    return measured(pair, verdict, ratio, Interval.UNKNOWN, say("gate/zero-on-one-side", sure));
  }

  private static CaseVerdict measured(
      ResultPair pair, Verdict verdict, Ratio ratio, Interval bounds, String remark) {
    Measured measured = new Measured(pair.results(), ratio, bounds, bounds);
    return new CaseVerdict(pair.id(), verdict, measured, false, remark);
  }

  private static boolean differInBlackholes(ResultPair pair) {
    Sides<Optional<Boolean>> byCompiler = pair.results().map(CaseJudge::hasCompilerBlackholes);
    return pair.schedule().isEmpty()
        && pair.better() == null
        && byCompiler.stream().allMatch(Optional::isPresent)
        && !byCompiler.areEqual()
        && pair.results().stream().allMatch(result -> result.secondsPerCall() < SHORT_CALL);
  }

  private static Optional<Boolean> hasCompilerBlackholes(CaseResult result) {
    Optional<JmhVersion> jmh = result.measurement().setting("jmhVersion").flatMap(JmhVersion::of);
    Optional<String> jdk = result.measurement().setting("jdkVersion");
    return jmh.flatMap(version -> jdk.map(version::hasCompilerBlackholes));
  }

  private String whatWouldDecide(ResultPair pair, List<Ratio> ratios) {
    if (ratios.stream().anyMatch(ratio -> !Double.isFinite(ratio.log().value()))) {
      return say("gate/no-ratio");
    }
    if (ratios.stream().anyMatch(rule::awaitsPairs)) {
      return say("gate/few-pairs");
    }
    CaseResult baseline = pair.results().baseline();
    boolean paired = pair.schedule().isPresent();
    int forks = baseline.forks().size();
    // More forks would not shrink what the yardstick cannot explain.
    boolean adjusted = ratios.get(0).method() == Ratio.Method.OVER_YARDSTICK;
    OptionalInt needed =
        forks < 2 || adjusted || baseline.hasIndependentShots()
            ? OptionalInt.empty()
            : rule.forksToDecide(ratios, forks);
    long percent = (long) (Math.floor(100 * rule.passingThreshold(ratios)) + 1);
    if (paired && needed.orElse(Integer.MAX_VALUE) > VerdictRule.MOST_PAIRS) {
      return say("gate/needs-quiet", percent);
    }
    boolean jmh = baseline.measurement().isFromJmh();
    return needed.isPresent()
        ? say("gate/needs-forks", needed.getAsInt(), paired, jmh, percent)
        : say("gate/needs-data", adjusted, percent);
  }
}
