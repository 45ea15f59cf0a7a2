package rsabench.analysis.gate;

import static java.util.Objects.requireNonNullElse;
import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.text.Sentences.say;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.gate.CaseVerdict.Measured;
import rsabench.analysis.judge.Verdict;
import rsabench.analysis.judge.VerdictRule;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Numbers;
import rsabench.results.Basis;
import rsabench.results.JmhVersion;
import rsabench.results.MetricChoice;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.Unit;

/** Gives two results their verdict: by the rule, or where it cannot apply, with the reason. */
record CaseJudge(VerdictRule rule) {
  /** In seconds. A longer call hides what JMH spends on consuming its results. */
  private static final double SHORT_CALL = 1e-6;

  CaseVerdict judge(ResultPair pair) {
    Sides<CaseResult> results = pair.results();
    Sides<Unit> units = results.map(CaseResult::unit);
    Basis.Obstacle obstacle =
        results.baseline().basis().obstacle(results.candidate().basis()).orElse(null);
    if (obstacle == Basis.Obstacle.UNIT) {
      String remark = say("gate/other-units", units.baseline().label(), units.candidate().label());
      return CaseVerdict.unmeasured(pair.id(), Verdict.INCONCLUSIVE, remark);
    }
    if (pair.better() == null
        && pair.id().isSecondary()
        && units.baseline().kind() == Unit.Kind.OTHER) {
      return CaseVerdict.unmeasured(pair.id(), Verdict.INCONCLUSIVE, say("gate/not-a-time"));
    }
    List<Ratio> ratios = pair.ratios();
    if (pair.better() != null && results.stream().anyMatch(result -> result.value(MEAN) == 0)) {
      return fromZero(pair, ratios.get(0));
    }
    CaseVerdict judged = byRule(pair, ratios);
    if (obstacle == Basis.Obstacle.CUT_SHORT) {
      return doubted(judged, say("gate/baseline-cut-short"));
    } else if (differInBlackholes(pair)) {
      return doubted(judged, say("gate/blackholes"));
    }
    return judged.verdict() != Verdict.SLOWER && results.candidate().measurement().lacksForks()
        ? doubted(judged, say("gate/lacks-forks"))
        : judged;
  }

  private static CaseVerdict doubted(CaseVerdict judged, String why) {
    return new CaseVerdict(judged.id(), Verdict.INCONCLUSIVE, judged.measured(), false, why);
  }

  private CaseVerdict byRule(ResultPair pair, List<Ratio> ratios) {
    VerdictRule.Decision decision = rule.decide(ratios);
    Ratio deciding = decision.ratio();
    String remark = "";
    if (decision.verdict() == Verdict.INCONCLUSIVE) {
      remark = whatWouldDecide(pair, ratios);
    } else if (!deciding.hasError()) {
      remark = say("gate/assumed-error");
    } else if (ratios.indexOf(deciding) > 0) {
      remark = say("gate/median-too", Numbers.significant(ratios.get(0).interval().value()));
    }
    Ratio raw = deciding.isAdjusted() ? pair.raw(deciding.statistic()) : deciding;
    Measured measured =
        new Measured(pair.results(), deciding, rule.interval(deciding), rule.interval(raw));
    return new CaseVerdict(pair.id(), decision.verdict(), measured, false, remark);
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
    boolean jmh = baseline.measurement().isFromJmh();
    if (!ratios.get(0).hasError()) {
      return say("gate/no-error", jmh);
    }
    if (!baseline.hasIndependentShots()
        && !pair.results().stream().allMatch(each -> each.evidence().spansForks())) {
      return say("gate/needs-raw-forks", baseline.forks().isEmpty());
    }
    int forks = requireNonNullElse(baseline.forkCount(), 0);
    // More forks would not shrink what the yardstick cannot explain.
    boolean adjusted = ratios.get(0).isAdjusted();
    OptionalInt needed =
        forks < 2 || adjusted || baseline.hasIndependentShots()
            ? OptionalInt.empty()
            : rule.forksToDecide(ratios, forks);
    long percent = (long) (Math.floor(100 * rule.passingThreshold(ratios)) + 1);
    if (paired && needed.orElse(Integer.MAX_VALUE) > VerdictRule.MOST_PAIRS) {
      return say("gate/needs-quiet", percent);
    }
    return needed.isPresent()
        ? say("gate/needs-forks", needed.getAsInt(), paired, jmh, percent)
        : say("gate/needs-data", adjusted, percent);
  }
}
