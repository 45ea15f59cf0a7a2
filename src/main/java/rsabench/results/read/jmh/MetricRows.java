package rsabench.results.read.jmh;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.MetricNames;

/**
 * Gathers the rows of JMH's CSV or table into cases. A row {@code benchmark:metric} joins its case.
 */
final class MetricRows {
  private final List<Row> rows = new ArrayList<>();

  private record Row(
      CaseId id, Metric primary, Map<Double, Double> percentiles, Map<String, Metric> secondary) {
    void add(String name, Metric metric) {
      OptionalDouble rank = MetricNames.percentileRank(name, id);
      if (rank.isEmpty()) {
        secondary.put(MetricNames.plain(name), metric);
      } else if (metric.score() != null) {
        percentiles.put(rank.getAsDouble(), metric.score());
      }
    }

    Measurement measurement(Map<String, Object> settings) {
      return new Measurement(id, null, settings, primary.withPercentiles(percentiles), secondary);
    }
  }

  void add(CaseId id, Metric metric) {
    rows.add(new Row(id, metric, new HashMap<>(), new HashMap<>()));
  }

  /** Returns the cases, and starts again with none. */
  List<Measurement> take(Map<String, Object> settings) {
    // A sorted sheet may put a metric's row before its case.
    Map<CaseId, Row> owners = new HashMap<>();
    rows.forEach(row -> owners.putIfAbsent(row.id, row));
    List<Row> cases = new ArrayList<>();
    for (Row row : rows) {
      String[] parts = row.id.benchmark().split(":", 2);
      Row owner = owners.get(row.id.named(parts[0]));
      if (parts.length == 2 && owner != null) {
        owner.add(parts[1], row.primary);
      } else {
        owners.put(row.id, row);
        cases.add(row);
      }
    }
    rows.clear();
    return cases.stream().map(row -> row.measurement(settings)).toList();
  }
}
