package rsabench.plan;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import rsabench.results.CaseId;
import rsabench.results.Side;
import rsabench.results.Sides;

/**
 * The cases of a live comparison.
 *
 * @param skipped for each side, the cases that it has but will not measure, with the reason
 */
public record PairedPlan(List<PairedCase> cases, Sides<Map<CaseId, String>> skipped) {
  public PairedPlan {
    cases = List.copyOf(cases);
  }

  public static PairedPlan of(Plan plan) {
    return new PairedPlan(
        plan.cases().stream().map(PairedCase::of).toList(), Sides.of(side -> plan.skipped()));
  }

  /** Gives this warm-up to every case that is warmed by time. */
  public PairedPlan warmedFor(Duration time) {
    return new PairedPlan(
        cases.stream().map(c -> new PairedCase(c.planned().warmedFor(time), c.turns())).toList(),
        skipped);
  }

  public Plan side(Side side) {
    return new Plan(cases.stream().map(PairedCase::planned).toList(), skipped.get(side));
  }

  /** If every case needs this many pairs. */
  public Duration expectedTime(int pairs) {
    return cases.stream()
        .map(PairedCase::expectedPair)
        .reduce(Duration.ZERO, Duration::plus)
        .multipliedBy(pairs);
  }
}
