package rsabench.measure.pairs;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import rsabench.analysis.judge.VerdictRule;
import rsabench.measure.run.Progress;
import rsabench.results.CaseId;
import rsabench.results.Thresholds;

/**
 * Measures a live comparison: every case to its first check, then only those still undecided.
 *
 * @param affordable whether there is time left for work of this length
 */
record GateLoop(
    PairRunner runner,
    Pairs pairs,
    Thresholds thresholds,
    Predicate<Duration> affordable,
    Progress progress) {
  void run(PairedPlan plan) {
    progress.begin(plan.expectedTime(VerdictRule.FEWEST_PAIRS));
    List<PairedCase> running = new ArrayList<>();
    plan.cases().forEach(planned -> begin(planned).ifPresent(running::add));
    // Refuses a metric that no case has, before more time goes into it.
    pairs.undecided();
    // Pass by pass, so that a case's pairs are spread over the run.
    for (int pass = 2; pass <= VerdictRule.FEWEST_PAIRS; pass++) {
      int count = pass;
      running.removeIf(planned -> !fill(planned, count));
    }
    List<PairedCase> open = new ArrayList<>(running);
    for (int check : VerdictRule.PAIRS_AT_EACH_CHECK.stream().skip(1).toList()) {
      Map<CaseId, Boolean> undecided = open.isEmpty() ? Map.of() : pairs.undecided();
      open.removeIf(planned -> !undecided.containsKey(planned.id()));
      progress.begin(
          open.stream()
              .map(planned -> planned.expectedTime(missing(check, planned)))
              .reduce(Duration.ZERO, Duration::plus));
      for (PairedCase planned : List.copyOf(open)) {
        // All the pairs up to the next check or none, since a verdict in between would be one more.
        // A budget must not let a slowdown that is in plain sight pass as undecided.
        if (!undecided.getOrDefault(planned.id(), false)
            && !affordable.test(
                pairs.meanTime(planned.id()).multipliedBy(missing(check, planned)))) {
          open.remove(planned);
        } else if (!fill(planned, check)) {
          open.remove(planned);
          running.remove(planned);
        }
      }
    }
    pairs.finish(running.stream().map(PairedCase::id).toList());
  }

  /** Settles a case's schedule and gives it a pair. Empty if a fork ended badly. */
  private Optional<PairedCase> begin(PairedCase planned) {
    ScheduleTrial.Settled settled =
        new ScheduleTrial(runner, VerdictRule.once(thresholds.of(planned.id()), 1), affordable)
            .settle(planned);
    PairedCase now = settled.planned();
    pairs.settle(planned.id(), now);
    return settled.pairs().stream().allMatch(pair -> pairs.add(now.id(), pair)) && fill(now, 1)
        ? Optional.of(now)
        : Optional.empty();
  }

  /** False if a fork ended badly. */
  private boolean fill(PairedCase planned, int count) {
    return IntStream.range(pairs.count(planned.id()), count)
        .allMatch(index -> pairs.add(planned.id(), runner.run(planned, index)));
  }

  private int missing(int check, PairedCase planned) {
    return Math.max(0, check - pairs.count(planned.id()));
  }
}
