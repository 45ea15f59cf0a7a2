package rsabench.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Note;
import rsabench.document.Section;
import rsabench.document.Table;

/** What {@code run --resources} measured, a row for each case. */
final class ResourceUse {
  static final String PREFIX = "resources.";

  private static final Cell NOT_MEASURED = Cell.text("not measured");

  private ResourceUse() {}

  static Optional<Section> section(List<CaseResult> results) {
    List<CaseResult> rows =
        results.stream()
            .filter(
                result ->
                    result.measurement().secondary().keySet().stream()
                        .anyMatch(name -> name.startsWith(PREFIX)))
            .toList();
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    List<Column> columns = new ArrayList<>();
    if (rows.stream().map(CaseResult::source).distinct().count() > 1) {
      columns.add(Column.text("Input", rows, CaseResult::source));
    }
    columns.add(Column.text("Case", rows, row -> row.id().describe()));
    columns.add(column("Allocated", "bytes", "allocated", 1, rows));
    columns.add(column("CPU time", "µs", "cpu", 1, rows));
    columns.add(column("Energy", "mJ", "energy", 1e3, rows));
    columns.add(column("Peak resident", "MiB", "peakResident", 1, rows));
    return Optional.of(
        Section.of(
            "Resources",
            new Table("For each call, and the peak of its fork", columns),
            new Note(
                "Allocation counts the Java heap alone; only the peak sees a native provider's"
                    + " memory, on top of the JVM and its 64 MiB heap. CPU time leaves out the"
                    + " collector and the compiler. Energy is the whole processor's, and needs"
                    + " readable powercap counters.")));
  }

  private static Column column(
      String heading, String unit, String name, double factor, List<CaseResult> rows) {
    return Column.numbers(
        heading,
        unit,
        rows,
        row ->
            Double.isNaN(row.resource(name))
                ? NOT_MEASURED
                : Cell.measured(row.resource(name) * factor));
  }
}
