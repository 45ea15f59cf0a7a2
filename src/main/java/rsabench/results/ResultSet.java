package rsabench.results;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one input holds.
 *
 * @param name the path as the user gave it
 * @param run present for a run's folder
 * @param warnings what the reader had to pass over
 */
public record ResultSet(
    String name, List<Measurement> measurements, @Nullable RunRecord run, List<String> warnings) {
  public ResultSet {
    measurements = List.copyOf(measurements);
    warnings = List.copyOf(warnings);
  }

  /** Keeps the cases whose full benchmark name contains a match. */
  public ResultSet only(Pattern pattern) {
    Predicate<CaseId> wanted = id -> pattern.matcher(id.benchmark()).find();
    RunRecord kept =
        run == null
            ? null
            : new RunRecord(
                run.id(),
                run.date(),
                run.seconds(),
                run.request(),
                run.environment(),
                run.cases().stream().filter(status -> wanted.test(status.id())).toList(),
                run.groups());
    return new ResultSet(
        name, measurements.stream().filter(m -> wanted.test(m.id())).toList(), kept, warnings);
  }
}
