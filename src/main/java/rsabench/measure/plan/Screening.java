package rsabench.measure.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import rsabench.results.CaseId;
import rsabench.results.run.ResultSet;

/**
 * Measuring in two stages: one fork of some cases, and then only what they show to matter.
 *
 * @param shortlist given the first stage's results, tells the cases that are still wanted
 * @param expected how many cases the second stage is likely to add
 */
public record Screening(
    Predicate<CaseId> first, Function<ResultSet, Predicate<CaseId>> shortlist, int expected) {
  /** No first stage, and every case is wanted. */
  public static final Screening NONE =
      new Screening(id -> false, first -> id -> true, Integer.MAX_VALUE);

  /**
   * The part of a plan that is likely to be measured: of the later cases, those of usual length.
   */
  public Plan likely(Plan plan, Profile profile) {
    List<PlannedCase> later = new ArrayList<>(plan.only(first.negate()).cases());
    later.sort(Comparator.comparing(each -> each.expectedTime(profile)));
    Set<CaseId> some =
        later.stream()
            .skip(Math.max(0, later.size() - expected) / 2)
            .limit(expected)
            .map(PlannedCase::id)
            .collect(Collectors.toSet());
    return plan.only(first.or(some::contains))
        .map(each -> some.contains(each.id()) ? each : each.withForks(usual -> 1));
  }
}
