package rsabench.papers;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Cells;
import rsabench.analysis.Statistic;
import rsabench.analysis.Summary;
import rsabench.document.Cell;
import rsabench.results.CaseId;
import rsabench.results.CaseStatus;
import rsabench.stats.Interval;

/** A run's cases by their identity. What it lacks is unknown, or in a cell the reason why. */
final class Measured {
  static final Cell NOT_MEASURED = Cell.text("not measured");
  static final double MILLIS = 1e3;
  static final double MICROS = 1e6;

  private final Map<CaseId, CaseResult> results = new HashMap<>();
  private final Map<CaseId, CaseStatus> statuses = new HashMap<>();

  Measured(List<CaseResult> results, List<CaseStatus> statuses) {
    results.stream()
        .filter(CaseResult::isTime)
        .forEach(result -> this.results.putIfAbsent(result.id(), result));
    statuses.forEach(status -> this.statuses.put(status.id(), status));
  }

  Optional<CaseResult> find(CaseId id) {
    return Optional.ofNullable(results.get(id));
  }

  Optional<String> note(CaseId id, String name) {
    return Optional.ofNullable(statuses.get(id)).map(status -> status.notes().get(name));
  }

  double value(CaseId id, ToDoubleFunction<CaseResult> figure) {
    return find(id).map(figure::applyAsDouble).orElse(Double.NaN);
  }

  /** A field of the case's summary, in seconds. */
  double seconds(CaseId id, ToDoubleFunction<Summary> field) {
    return value(id, result -> result.seconds(field));
  }

  /** In seconds. */
  Interval time(CaseId id, Statistic statistic) {
    return find(id).map(result -> result.interval(statistic)).orElse(Interval.UNKNOWN);
  }

  Interval ratio(CaseId over, CaseId under, Statistic statistic) {
    return find(over)
        .flatMap(a -> find(under).map(b -> a.over(b, statistic)))
        .orElse(Interval.UNKNOWN);
  }

  /** A figure that rests on a case, or why the case is missing. */
  Cell cell(CaseId id, double figure) {
    if (results.containsKey(id)) {
      return Cell.measured(figure);
    }
    return Optional.ofNullable(statuses.get(id))
        .filter(status -> status.state() == CaseStatus.State.SKIPPED)
        .map(CaseStatus::reason)
        .map(Cell::text)
        .orElse(NOT_MEASURED);
  }

  /** A field of the case's summary, at so many units to the second. */
  Cell time(CaseId id, ToDoubleFunction<Summary> field, double units) {
    return cell(id, seconds(id, field) * units);
  }

  Cell count(CaseId id) {
    return find(id).map(result -> Cell.count(result.summary().n())).orElse(NOT_MEASURED);
  }

  static Cell cell(Interval interval) {
    return interval.low() == interval.high() ? Cell.measured(interval.value()) : Cells.of(interval);
  }
}
