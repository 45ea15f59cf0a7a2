package rsabench.analysis.gate;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Input;
import rsabench.analysis.stats.Sample;
import rsabench.output.document.Texts;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Catalog;
import rsabench.results.Measurement;
import rsabench.results.MetricChoice;
import rsabench.results.Remark;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Pairing;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;

/**
 * A candidate judged against a baseline, case by case.
 *
 * @param paired the two are the sides of one live comparison, and took turns
 * @param metric absent where the time decides
 * @param changes worst first
 * @param skipped cases that neither side could run, or that lack the metric
 * @param cases what both sides know of every case
 */
public record ComparisonResult(
    Sides<Input> inputs,
    Sides<CaseSet> results,
    boolean paired,
    VerdictRule rule,
    @Nullable MetricChoice metric,
    List<CaseVerdict> changes,
    List<CaseStatus> skipped,
    Map<CaseId, CaseState> cases) {
  public static final double DEFAULT_THRESHOLD = 0.05;

  private static final int FEWEST_TO_MOVE_TOGETHER = 4;

  /**
   * Without a threshold or a metric, takes what a live comparison recorded, or else the default.
   */
  public static ComparisonResult of(
      Sides<ResultSet> sets, @Nullable Double threshold, @Nullable MetricChoice chosen) {
    Arrays.stream(Side.values()).forEach(side -> requireWhole(side, sets.get(side)));
    boolean paired = tookTurns(sets);
    Sides<Input> inputs = Sides.of(side -> new Input(side.label(), sets.get(side)));
    Sides<Map<CaseId, CaseStatus>> statuses =
        sets.map(
            set ->
                set.statuses().stream()
                    .collect(
                        Collectors.toMap(
                            CaseStatus::id, status -> status, (first, again) -> first)));
    Sides<CaseSet> results =
        inputs.map(
            source ->
                source.cases(
                    id ->
                        Catalog.BUNDLED.hasIndependentShots(id)
                            && !(paired && didSameWork(statuses, id))));
    Arrays.stream(Side.values()).forEach(side -> requireNoCopy(results.get(side), sets.get(side)));
    Map<CaseId, CaseState> cases = new LinkedHashMap<>();
    sets.stream()
        .flatMap(
            set ->
                Stream.concat(
                    set.measurements().stream().map(Measurement::id),
                    set.statuses().stream().map(CaseStatus::id)))
        .forEach(
            id ->
                cases.put(
                    id,
                    new CaseState(
                        id,
                        results.map(side -> side.find(id)),
                        statuses.map(side -> Optional.ofNullable(side.get(id))),
                        paired)));
    // There may be more shards than cases.
    if (!paired || sets.baseline().shard().isEmpty()) {
      requireCommonCase(sets, cases.values());
    }
    Optional<Pairing> recorded = sets.baseline().pairing().filter(unused -> paired);
    double limit =
        threshold != null ? threshold : recorded.map(Pairing::threshold).orElse(DEFAULT_THRESHOLD);
    MetricChoice metric = chosen != null ? chosen : recorded.map(Pairing::metric).orElse(null);
    Matching matching = new Matching(cases.values(), metric);
    int verdicts = inWholeSuite(matching.count(), sets.baseline());
    VerdictRule rule =
        paired ? VerdictRule.repeated(limit, verdicts) : VerdictRule.once(limit, verdicts);
    List<CaseVerdict> changes =
        matching.judged(
            new CaseJudge(rule, paired ? Optional.empty() : MachineAdjustment.of(sets)));
    return new ComparisonResult(
        inputs,
        results,
        paired,
        rule,
        metric,
        changes,
        matching.skipped(),
        Collections.unmodifiableMap(cases));
  }

  public double threshold() {
    return rule.threshold();
  }

  public double confidence() {
    return rule.confidence();
  }

  /** Whether a change is seen, and only needs more pairs to be believed. */
  public boolean awaitsPairs(CaseVerdict change) {
    return change.measured() != null && rule.awaitsPairs(change.measured().ratio());
  }

  /** The cases whose measuring stopped early. With any, the comparison cannot pass. */
  public List<CaseId> interrupted() {
    return cases.values().stream().filter(CaseState::isInterrupted).map(CaseState::id).toList();
  }

  /** The case of a change, which for a member is its group. */
  public CaseId caseOf(CaseVerdict change) {
    CaseId id = change.id();
    return cases.containsKey(id)
        ? id
        : id.named(id.benchmark().substring(0, id.benchmark().lastIndexOf(':')));
  }

  CaseState stateOf(CaseVerdict change) {
    return requireNonNull(cases.get(caseOf(change)));
  }

  public List<CaseVerdict> changes(Verdict verdict) {
    return changes.stream().filter(change -> change.verdict() == verdict).toList();
  }

  boolean isAdjusted() {
    return changes.stream()
        .anyMatch(change -> change.measured() != null && change.measured().isAdjusted());
  }

  /** The median ratio, where most cases moved one way and nothing tells that from the machine. */
  OptionalDouble commonShift() {
    double[] ratios =
        changes.stream()
            .mapToDouble(change -> change.ratio().value())
            .filter(Double::isFinite)
            .toArray();
    double middle = Sample.of(ratios).median();
    boolean moved =
        ratios.length >= FEWEST_TO_MOVE_TOGETHER && Math.max(middle, 1 / middle) > 1 + threshold();
    return moved && !paired && metric == null && !isAdjusted()
        ? OptionalDouble.of(middle)
        : OptionalDouble.empty();
  }

  /** A shard gets only its share of the false alarms that a whole suite may have. */
  private static int inWholeSuite(int verdicts, ResultSet set) {
    double own = Math.max(1, set.measurements().size());
    return set.shard()
        .map(
            shard -> Math.max(shard.allCases(), (int) Math.ceil(verdicts / own * shard.allCases())))
        .orElse(verdicts);
  }

  private static boolean tookTurns(Sides<ResultSet> sets) {
    return sets.stream().allMatch(set -> set.pairing().isPresent())
        && sets.map(set -> Optional.ofNullable(set.run()).map(RunRecord::id)).areEqual()
        && !sets.map(set -> set.pairing().map(Pairing::side)).areEqual();
  }

  private static boolean didSameWork(Sides<Map<CaseId, CaseStatus>> statuses, CaseId id) {
    Sides<Optional<String>> work =
        statuses.map(
            side ->
                Optional.ofNullable(side.get(id))
                    .map(status -> status.notes().get(CaseStatus.WORK)));
    return work.baseline().isPresent() && work.areEqual();
  }

  /** A case that the candidate's run has lost needs no refusal, since it fails as missing. */
  private static void requireWhole(Side side, ResultSet set) {
    List<String> gaps = side == Side.BASELINE ? set.gaps() : set.remarks(Remark.Kind.UNREAD);
    if (!gaps.isEmpty()) {
      throw new BadInputException(
          "Not all of "
              + set.name()
              + " can be read, and what is left out could hide a slowdown: "
              + Texts.firstFew(gaps, "; ")
              + ". Fix or remove that, and compare again.");
    }
  }

  private static void requireNoCopy(CaseSet cases, ResultSet set) {
    Optional<CaseResult> copy = cases.matching(result -> result.copy() > 1).first();
    if (copy.isPresent()) {
      throw new BadInputException(
          set.name()
              + " holds "
              + copy.get().id().describe()
              + " twice, so it is unclear which to compare. Keep one of them.");
    }
  }

  private static void requireCommonCase(Sides<ResultSet> sets, Collection<CaseState> cases) {
    if (cases.stream()
        .noneMatch(
            each -> each.both().isPresent() || (each.paired() && each.skipped().isEmpty()))) {
      throw new BadInputException(
          sets.baseline().name()
              + " and "
              + sets.candidate().name()
              + " have no measured case in common, so nothing can be compared. Cases match by"
              + " benchmark, mode, threads and parameters.");
    }
  }
}
