package rsabench.results;

import java.time.Instant;
import java.util.List;

/**
 * The content of {@code run.json}: what JMH's format has no place for.
 *
 * @param id tells this run's groups from those of any other
 * @param seconds the time spent measuring so far
 * @param groups the cases that took turns together, in the order run. A case's nth appearance is
 *     its nth fork in {@code jmh.json}
 */
public record RunRecord(
    String id,
    Instant date,
    double seconds,
    Request request,
    Environment environment,
    List<CaseStatus> cases,
    List<List<CaseId>> groups) {
  public RunRecord {
    cases = List.copyOf(cases);
    groups = groups.stream().map(List::copyOf).toList();
  }

  public List<CaseStatus> cases(CaseStatus.State state) {
    return cases.stream().filter(status -> status.state() == state).toList();
  }
}
