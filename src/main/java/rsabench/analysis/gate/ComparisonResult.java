package rsabench.analysis.gate;

import static java.util.Collections.unmodifiableMap;
import static java.util.Objects.requireNonNull;
import static rsabench.results.BadInputException.refusal;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.judge.Verdict;
import rsabench.analysis.judge.VerdictRule;
import rsabench.analysis.stats.Sample;
import rsabench.output.document.Texts;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.MetricChoice;
import rsabench.results.Remark;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.Thresholds;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Pairing;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.results.run.Shard;

/**
 * A candidate judged against a baseline, case by case.
 *
 * @param paired the two are the sides of one live comparison, and took turns
 * @param metric absent where the time decides
 * @param verdicts on each case, worst first
 * @param skipped cases that neither side could run, or that lack the metric
 * @param cases what both sides know of every case
 */
public record ComparisonResult(
    Sides<Input> inputs,
    Sides<CaseSet> results,
    boolean paired,
    VerdictRule rule,
    Thresholds thresholds,
    @Nullable MetricChoice metric,
    List<CaseVerdict> verdicts,
    List<CaseStatus> skipped,
    Map<CaseId, CaseState> cases) {
  private static final int FEWEST_TO_MOVE_TOGETHER = 4;

  /**
   * Without a threshold or a metric, takes what a live comparison recorded, or else the default.
   */
  public static ComparisonResult of(
      Sides<ResultSet> sets, @Nullable Thresholds asked, @Nullable MetricChoice chosen) {
    requireWhole(sets.baseline(), sets.baseline().gaps());
    // A case that the candidate's run has lost needs no refusal, since it fails as missing.
    requireWhole(sets.candidate(), sets.candidate().remarks(Remark.Kind.UNREAD));
    boolean paired = tookTurns(sets);
    Sides<Input> inputs = Sides.of(side -> new Input(side.label(), sets.get(side)));
    Sides<Map<CaseId, CaseStatus>> statuses = sets.map(ComparisonResult::statuses);
    Predicate<CaseId> hasIndependentShots =
        id -> Catalog.BUNDLED.hasIndependentShots(id) && !(paired && didSameWork(statuses, id));
    Sides<CaseSet> results = inputs.map(input -> input.cases(hasIndependentShots));
    Set<CaseId> ids = new LinkedHashSet<>();
    for (Side side : Side.values()) {
      requireNoCopy(results.get(side), sets.get(side));
      sets.get(side).measurements().forEach(each -> ids.add(each.id()));
      ids.addAll(statuses.get(side).keySet());
    }
    Map<CaseId, CaseState> cases = new LinkedHashMap<>();
    for (CaseId id : ids) {
      Sides<Optional<CaseStatus>> status = statuses.map(side -> Optional.ofNullable(side.get(id)));
      cases.put(id, new CaseState(id, results.map(side -> side.find(id)), status, paired));
    }
    // There may be more shards than cases.
    if (!paired || sets.baseline().shard().isEmpty()) {
      requireCommonCase(sets, cases.values());
    }
    Optional<Pairing> recorded = paired ? sets.baseline().pairing() : Optional.empty();
    Thresholds thresholds =
        asked != null
            ? asked
            : recorded.map(Pairing::thresholds).orElse(new Thresholds(VerdictRule.USUAL_THRESHOLD));
    double limit = thresholds.usual();
    MetricChoice metric = chosen != null ? chosen : recorded.map(Pairing::metric).orElse(null);
    Matching matching = new Matching(cases.values(), metric);
    int count = inWholeSuite(matching.pairs.size(), sets.baseline());
    VerdictRule rule = paired ? VerdictRule.repeated(limit, count) : VerdictRule.once(limit, count);
    List<CaseVerdict> verdicts = matching.judged(id -> new CaseJudge(rule.at(thresholds.of(id))));
    List<CaseStatus> skipped = List.copyOf(matching.skipped);
    return new ComparisonResult(
        inputs,
        results,
        paired,
        rule,
        thresholds,
        metric,
        verdicts,
        skipped,
        unmodifiableMap(cases));
  }

  @Nullable String metricName() {
    return metric == null ? null : metric.name();
  }

  /** Whether a change is seen, and only needs more pairs to be believed. */
  public boolean awaitsPairs(CaseVerdict judged) {
    return judged.measured() != null
        && rule.at(thresholds.of(judged.id())).awaitsPairs(judged.measured().ratio());
  }

  /** Whether the measuring stopped early. Then the comparison cannot pass. */
  boolean isInterrupted() {
    return cases.values().stream().anyMatch(CaseState::isInterrupted);
  }

  List<CaseState> cases(Predicate<CaseState> wanted) {
    return cases.values().stream().filter(wanted).toList();
  }

  boolean isUnchanged(CaseVerdict judged) {
    return requireNonNull(cases.get(caseOf(judged))).isUnchanged();
  }

  /** The case of a verdict, which for a member is its group. */
  public CaseId caseOf(CaseVerdict judged) {
    CaseId id = judged.id();
    return cases.containsKey(id)
        ? id
        : id.named(id.benchmark().substring(0, id.benchmark().lastIndexOf(':')));
  }

  public List<CaseVerdict> verdicts(Verdict verdict) {
    return verdicts.stream().filter(judged -> judged.verdict() == verdict).toList();
  }

  boolean isAdjusted() {
    return hasRatio(Ratio.Method.OVER_YARDSTICK);
  }

  boolean hasRatio(Ratio.Method method) {
    return verdicts.stream()
        .anyMatch(each -> each.measured() != null && each.measured().ratio().method() == method);
  }

  /** The median ratio, if most cases moved one way and the machine may be why; or else NaN. */
  double commonShift() {
    double[] ratios =
        verdicts.stream()
            .mapToDouble(each -> each.ratio().value())
            .filter(Double::isFinite)
            .toArray();
    double middle = Sample.of(ratios).median();
    boolean moved =
        ratios.length >= FEWEST_TO_MOVE_TOGETHER
            && Math.max(middle, 1 / middle) > 1 + rule.threshold();
    return moved && !paired && metric == null && !isAdjusted() ? middle : Double.NaN;
  }

  /** A shard gets only its share of the false alarms that a whole suite may have. */
  private static int inWholeSuite(int verdicts, ResultSet set) {
    double own = Math.max(1, set.measurements().size());
    int all = set.shard().map(Shard::allCases).orElse(0);
    return set.shard().isEmpty() ? verdicts : Math.max(all, (int) Math.ceil(verdicts / own * all));
  }

  private static Map<CaseId, CaseStatus> statuses(ResultSet set) {
    Map<CaseId, CaseStatus> byId = new LinkedHashMap<>();
    set.statuses().forEach(status -> byId.putIfAbsent(status.id(), status));
    return byId;
  }

  private static boolean tookTurns(Sides<ResultSet> sets) {
    return sets.stream().allMatch(set -> set.pairing().isPresent())
        && sets.map(set -> Optional.ofNullable(set.run()).map(RunRecord::id)).areEqual()
        && !sets.map(set -> set.pairing().map(Pairing::side)).areEqual();
  }

  private static boolean didSameWork(Sides<Map<CaseId, CaseStatus>> statuses, CaseId id) {
    CaseStatus baseline = statuses.baseline().get(id);
    CaseStatus candidate = statuses.candidate().get(id);
    String work = baseline == null ? null : baseline.notes().get(CaseStatus.WORK);
    return work != null && candidate != null && work.equals(candidate.notes().get(CaseStatus.WORK));
  }

  private static void requireWhole(ResultSet set, List<String> gaps) {
    if (!gaps.isEmpty()) {
      throw refusal("gate/partly-read", set.name(), Texts.firstFew(gaps, "; "));
    }
  }

  private static void requireNoCopy(CaseSet cases, ResultSet set) {
    Optional<CaseResult> copy = cases.matching(result -> result.copy() > 1).first();
    if (copy.isPresent()) {
      throw refusal("gate/case-twice", set.name(), copy.get().id().describe());
    }
  }

  private static void requireCommonCase(Sides<ResultSet> sets, Collection<CaseState> cases) {
    for (CaseState each : cases) {
      if (each.both().isPresent() || (each.paired() && each.skipped().isEmpty())) {
        return;
      }
    }
    throw refusal("gate/no-common-case", sets.baseline().name(), sets.candidate().name());
  }
}
