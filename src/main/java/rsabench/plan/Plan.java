package rsabench.plan;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import rsabench.results.CaseId;
import rsabench.results.CaseStatus;
import rsabench.results.Mode;

/**
 * The cases of a run.
 *
 * @param skipped the cases that cannot exist here, each with its reason
 */
public record Plan(List<PlannedCase> cases, Map<CaseId, String> skipped) {
  public Plan {
    cases = List.copyOf(cases);
    skipped = Collections.unmodifiableMap(new LinkedHashMap<>(skipped));
  }

  /**
   * Splits cases into the groups that take turns together: one company each, since ratios are drawn
   * within it, and in even parts where that would be more forks than fit.
   */
  public static List<List<PlannedCase>> groups(List<PlannedCase> cases, int largest) {
    Map<String, List<PlannedCase>> byCompany =
        cases.stream()
            .collect(
                Collectors.groupingBy(
                    PlannedCase::company, LinkedHashMap::new, Collectors.toList()));
    List<List<PlannedCase>> groups = new ArrayList<>();
    for (List<PlannedCase> related : byCompany.values()) {
      int parts = (related.size() + largest - 1) / largest;
      for (int part = 0; part < parts; part++) {
        groups.add(
            List.copyOf(
                related.subList(
                    part * related.size() / parts, (part + 1) * related.size() / parts)));
      }
    }
    return groups;
  }

  /** Adds iterations after the warm-up of every case that is warmed by time. */
  public Plan warmedLonger(int iterations) {
    return new Plan(
        cases.stream()
            .map(
                c ->
                    c.id().mode() == Mode.SINGLE_SHOT
                        ? c
                        : c.warmedBy(c.effort().warmUpIterations() + iterations))
            .toList(),
        skipped);
  }

  public Duration expectedTime(Profile profile) {
    return cases.stream().map(c -> c.expectedTime(profile)).reduce(Duration.ZERO, Duration::plus);
  }

  /** Every case as it stands before any measuring. */
  public List<CaseStatus> statuses() {
    List<CaseStatus> statuses = new ArrayList<>();
    cases.forEach(
        c -> statuses.add(new CaseStatus(c.id(), CaseStatus.State.PENDING, null, Map.of())));
    skipped.forEach(
        (id, reason) ->
            statuses.add(new CaseStatus(id, CaseStatus.State.SKIPPED, reason, Map.of())));
    return statuses;
  }
}
