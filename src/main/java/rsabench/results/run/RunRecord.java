package rsabench.results.run;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;

/**
 * The content of {@code run.json}: what JMH's format has no place for.
 *
 * @param id tells this run's groups from those of any other
 * @param seconds the time spent measuring so far
 * @param groups the cases that took turns together, in the order run. A case's nth appearance is
 *     its nth fork in {@code jmh.json}
 * @param pairing present for one side of a live comparison
 * @param build absent in older runs, and in the sides of a comparison
 * @param yardstick absent in older runs
 */
public record RunRecord(
    String id,
    Instant date,
    double seconds,
    Request request,
    Environment environment,
    List<CaseStatus> cases,
    List<List<CaseId>> groups,
    @Nullable Pairing pairing,
    @Nullable Build build,
    @Nullable Yardstick yardstick) {
  public RunRecord {
    cases = List.copyOf(cases);
    groups = groups.stream().map(List::copyOf).toList();
  }

  /** The record of a run that has measured nothing yet. */
  public static RunRecord start(Request request, Environment environment, List<CaseStatus> cases) {
    Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    String id = UUID.randomUUID().toString();
    return new RunRecord(id, now, 0, request, environment, cases, List.of(), null, null, null);
  }

  public RunKind kind() {
    return request.kind();
  }

  public List<CaseStatus> cases(CaseStatus.State state) {
    return cases.stream().filter(status -> status.state() == state).toList();
  }

  /** The same run, further on. */
  public RunRecord with(
      double secondsNow, List<CaseStatus> casesNow, List<List<CaseId>> groupsNow) {
    return new RunRecord(
        id, date, secondsNow, request, environment, casesNow, groupsNow, pairing, build, yardstick);
  }

  /** One side of a comparison that has measured nothing yet, under this run's id. */
  public RunRecord asSide(Pairing side, Environment itsEnvironment, List<CaseStatus> itsCases) {
    return new RunRecord(
        id, date, seconds, request, itsEnvironment, itsCases, groups, side, build, yardstick);
  }

  public RunRecord with(@Nullable Build itsBuild, @Nullable Yardstick itsYardstick) {
    return new RunRecord(
        id, date, seconds, request, environment, cases, groups, pairing, itsBuild, itsYardstick);
  }

  /** The name that marks the forks of a group. */
  public String groupName(int index) {
    return id + "/" + index;
  }
}
