package rsabench.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Section;
import rsabench.document.Table;
import rsabench.results.Metric;

/**
 * Profilers' metrics, a table each. They show JMH's score, which for some is a sum or a maximum.
 */
final class SecondaryMetrics {
  private SecondaryMetrics() {}

  private record Row(CaseResult result, String name, Metric metric) {}

  static Optional<Section> section(List<CaseResult> results) {
    List<Row> rows =
        results.stream()
            .flatMap(
                result ->
                    result.measurement().secondary().entrySet().stream()
                        .filter(entry -> !entry.getKey().startsWith(ResourceUse.PREFIX))
                        .map(entry -> new Row(result, entry.getKey(), entry.getValue())))
            .toList();
    List<Block> tables =
        Lists.grouped(rows, row -> List.of(row.name(), row.metric().unit())).stream()
            .<Block>map(SecondaryMetrics::table)
            .toList();
    return tables.isEmpty()
        ? Optional.empty()
        : Optional.of(new Section("Secondary metrics", tables));
  }

  private static Table table(List<Row> rows) {
    List<CaseResult> results = rows.stream().map(Row::result).toList();
    List<Column> columns = new ArrayList<>();
    Dimension.allOf(results).stream()
        .filter(dimension -> dimension.size() > 1 || dimension.name().equals(Dimension.BENCHMARK))
        .forEach(dimension -> columns.add(dimension.column(results)));
    columns.add(Column.text("mode", results, result -> result.id().mode().label()));
    String unit = rows.get(0).metric().unit();
    columns.add(Column.numbers("Score", unit, rows, row -> cell(row.metric().score())));
    columns.add(Column.numbers("JMH's 99.9% error", unit, rows, row -> cell(row.metric().error())));
    return new Table(rows.get(0).name(), columns);
  }

  private static Cell cell(@Nullable Double value) {
    return value == null ? Cell.UNKNOWN : Cell.measured(value);
  }
}
