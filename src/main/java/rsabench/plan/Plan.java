package rsabench.plan;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import rsabench.results.CaseId;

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
   * Splits cases into the groups that take turns together: one benchmark each, since ratios are
   * drawn within a benchmark, and in even parts where that would be more forks than fit.
   */
  public static List<List<PlannedCase>> groups(List<PlannedCase> cases, int largest) {
    Map<String, List<PlannedCase>> byBenchmark =
        cases.stream()
            .collect(
                Collectors.groupingBy(
                    c -> c.id().benchmark(), LinkedHashMap::new, Collectors.toList()));
    List<List<PlannedCase>> groups = new ArrayList<>();
    for (List<PlannedCase> related : byBenchmark.values()) {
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

  public Duration expectedTime(Profile profile) {
    return cases.stream()
        .map(c -> c.expectedFork(profile.turns(c.id().mode())).multipliedBy(profile.forks()))
        .reduce(Duration.ZERO, Duration::plus);
  }
}
