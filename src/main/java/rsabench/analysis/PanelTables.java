package rsabench.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Table;
import rsabench.results.Mode;
import rsabench.stats.Interval;

/** The tables of one panel. */
final class PanelTables {
  private static final int MAX_PIVOT_COLUMNS = 12;

  private PanelTables() {}

  /** One value a case, with a dimension across the top. Only a panel with two or more has one. */
  static Optional<Table> pivot(Panel panel) {
    return panel
        .across()
        .filter(across -> panel.dimensions().size() > 1 && across.size() <= MAX_PIVOT_COLUMNS)
        .map(
            across -> {
              List<CaseResult> rows = panel.along(across).stream().map(row -> row.get(0)).toList();
              List<Column> columns = new ArrayList<>();
              panel.without(across).forEach(dimension -> columns.add(dimension.column(rows)));
              Scale scale = panel.scale();
              for (String value : across.values()) {
                columns.add(
                    Column.numbers(
                        across.phrase(value),
                        scale.label(),
                        rows,
                        row ->
                            panel
                                .counterpart(row, across, value)
                                .map(found -> found.value(panel.statistic()) / scale.size())
                                .map(Cell::measured)
                                .orElse(Cell.UNKNOWN)));
              }
              return new Table(
                  panel.title() + ": " + panel.quantity().toLowerCase(Locale.ROOT), columns);
            });
  }

  /** A row for each case, with one column of the caller's before the ratio. */
  static Table statistics(Panel panel, Column extra) {
    List<CaseResult> rows = panel.results();
    List<Column> columns = new ArrayList<>();
    panel.dimensions().forEach(dimension -> columns.add(dimension.column(rows)));
    columns.add(Column.numbers("N", "", rows, row -> Cell.count(row.summary().n())));
    columns.add(column(panel, "Mean", Summary::mean));
    columns.add(column(panel, "Median", Summary::median));
    columns.add(column(panel, "SD", Summary::sd));
    columns.add(column(panel, "Min", Summary::min));
    columns.add(column(panel, "Max", Summary::max));
    // In the other modes a percentile describes iterations, and would be taken for a latency.
    if (panel.mode() == Mode.SAMPLE_TIME || rows.get(0).hasIndependentShots()) {
      columns.add(column(panel, "p99", summary -> summary.supportedPercentile(99)));
    }
    columns.add(extra);
    panel
        .reference()
        .ifPresent(
            reference ->
                columns.add(
                    Column.numbers(
                        "Ratio to " + reference.dimension().phrase(reference.value()),
                        "",
                        rows,
                        row -> Cells.ofAny(panel.ratio(row)))));
    return new Table(panel.title() + ": " + observations(panel), columns);
  }

  static Column interval(Panel panel) {
    Scale scale = panel.scale();
    return Column.numbers(
        panel.statistic().heading() + ", 95% interval",
        scale.label(),
        panel.results(),
        row -> {
          Interval interval = row.interval(panel.statistic()).times(1 / scale.size());
          return Cell.range(interval.low(), interval.high());
        });
  }

  /** The values that the other tables cut short. */
  static Optional<Table> longValues(Panel panel) {
    List<Map.Entry<String, String>> values =
        panel.dimensions().stream()
            .flatMap(
                dimension ->
                    dimension.values().stream()
                        .filter(value -> dimension.label(value).length() < value.length())
                        .map(value -> Map.entry(dimension.phrase(value), value)))
            .toList();
    return values.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Table.of(
                panel.title() + ": long values in full",
                Column.text("Shown as", values, Map.Entry::getKey),
                Column.text("Value", values, Map.Entry::getValue)));
  }

  private static String observations(Panel panel) {
    return switch (panel.mode()) {
      case SAMPLE_TIME -> "statistics of single calls";
      case SINGLE_SHOT -> "statistics of single shots";
      case THROUGHPUT, AVERAGE_TIME -> "statistics of iterations";
    };
  }

  private static Column column(Panel panel, String heading, ToDoubleFunction<Summary> number) {
    Scale scale = panel.scale();
    return Column.numbers(
        heading,
        scale.label(),
        panel.results(),
        row -> Cell.measured(scale.of(row, number.applyAsDouble(row.summary()))));
  }
}
