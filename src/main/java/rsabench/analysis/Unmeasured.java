package rsabench.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rsabench.document.Column;
import rsabench.document.Section;
import rsabench.document.Table;
import rsabench.results.CaseStatus;

/** A case that a run planned, but skipped, failed at or has not finished. */
public record Unmeasured(String source, CaseStatus status) {
  static List<Unmeasured> in(List<Source> sources) {
    return sources.stream()
        .flatMap(
            source ->
                source.results().statuses().stream()
                    .filter(status -> status.state() != CaseStatus.State.DONE)
                    .map(status -> new Unmeasured(source.label(), status)))
        .toList();
  }

  /** Lists those that have a reason; a warning counts the unfinished ones. */
  static Optional<Section> section(List<Source> sources) {
    List<Unmeasured> rows =
        in(sources).stream().filter(row -> row.status.reason() != null).toList();
    List<Column> columns = new ArrayList<>();
    if (sources.size() > 1) {
      columns.add(Column.text("Input", rows, Unmeasured::source));
    }
    columns.add(Column.text("Case", rows, row -> row.status.id().describe()));
    columns.add(Column.text("Status", rows, row -> row.status.state().label()));
    columns.add(Column.text("Reason", rows, row -> String.valueOf(row.status.reason())));
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(Section.of("Not measured", new Table("Cases left out or failed", columns)));
  }

  Map<String, @Nullable Object> fields() {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("source", source);
    fields.putAll(status.fields());
    return fields;
  }
}
