package rsabench.measure.pairs;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import rsabench.analysis.gate.ComparisonResult;
import rsabench.analysis.judge.Verdict;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.run.Checkpoint;
import rsabench.measure.run.Progress;
import rsabench.results.CaseId;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.run.CaseStatus;

/** The pairs measured so far. It keeps the two sides' checkpoints in step. */
final class Pairs {
  private final Sides<Checkpoint> checkpoints;
  private final BiConsumer<List<ForkOutcome>, Runnable> commit;
  private final Progress progress;
  private final Map<CaseId, Duration> spent = new HashMap<>();

  /** Changes go through the run's commit. */
  Pairs(
      Sides<Checkpoint> checkpoints,
      BiConsumer<List<ForkOutcome>, Runnable> commit,
      Progress progress) {
    this.checkpoints = checkpoints;
    this.commit = commit;
    this.progress = progress;
  }

  /** Records the schedule that a case got, and its mode on it. */
  void settle(CaseId id, PairedCase settled) {
    commit(
        List.of(), side -> checkpoints.get(side).replan(id, settled.id().mode(), settled.notes()));
  }

  /** Adds a pair to a case. False if a fork ended badly, and then its partner's is dropped too. */
  boolean add(CaseId id, Pair pair) {
    boolean whole = pair.measured().isPresent();
    commit(
        pair.outcomes().stream().toList(),
        side -> {
          ForkOutcome outcome = pair.outcomes().get(side);
          if (outcome instanceof ForkOutcome.Stopped stopped) {
            progress.notice(stopped.notice(" on the " + side.label(), id));
          }
          Map<CaseId, ForkOutcome> kept =
              whole || outcome instanceof ForkOutcome.Stopped ? Map.of(id, outcome) : Map.of();
          checkpoints.get(side).add(kept, unused -> Integer.MAX_VALUE, pair.yardstick());
        });
    spent.merge(id, pair.time(), Duration::plus);
    return whole;
  }

  void note(CaseId id, Sides<Map<String, String>> notes) {
    commit(List.of(), side -> checkpoints.get(side).note(id, notes.get(side)));
  }

  void finishUnchanged(CaseId id) {
    commit(
        List.of(),
        side -> {
          checkpoints.get(side).note(id, Map.of(CaseStatus.UNCHANGED, "true"));
          checkpoints.get(side).finish(id);
        });
  }

  /** The cases that are slower, or have a member that is. */
  List<CaseId> slower() {
    ComparisonResult comparison =
        ComparisonResult.of(checkpoints.map(Checkpoint::results), null, null);
    return comparison.verdicts(Verdict.SLOWER).stream().map(comparison::caseOf).distinct().toList();
  }

  /** Until then a case is pending, which tells an interrupted comparison from a finished one. */
  void finish(Collection<CaseId> ids) {
    commit(List.of(), side -> ids.forEach(checkpoints.get(side)::finish));
  }

  int count(CaseId id) {
    return checkpoints.baseline().forks(id).size();
  }

  /** What a pair of this case has taken so far. */
  Duration meanTime(CaseId id) {
    return spent.getOrDefault(id, Duration.ZERO).dividedBy(count(id));
  }

  /** The cases with an open verdict, of their own or of a member: whether each awaits pairs. */
  Map<CaseId, Boolean> undecided() {
    ComparisonResult comparison =
        ComparisonResult.of(checkpoints.map(Checkpoint::results), null, null);
    return comparison.verdicts(Verdict.INCONCLUSIVE).stream()
        .collect(Collectors.toMap(comparison::caseOf, comparison::awaitsPairs, Boolean::logicalOr));
  }

  private void commit(List<ForkOutcome> outcomes, Consumer<Side> change) {
    commit.accept(outcomes, () -> List.of(Side.values()).forEach(change));
  }
}
