package rsabench.analysis.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.TableBuilder;
import rsabench.output.document.Section;
import rsabench.results.run.CaseStatus;

/** A case that a run planned, but skipped, failed at or has not finished. */
public record Unmeasured(String source, CaseStatus status) {
  static List<Unmeasured> in(List<Input> inputs) {
    List<Unmeasured> all = new ArrayList<>();
    for (Input input : inputs) {
      input.results().statuses().forEach(status -> all.add(new Unmeasured(input.label(), status)));
    }
    return all.stream().filter(each -> each.status.state() != CaseStatus.State.DONE).toList();
  }

  /** Lists those that have a reason; a warning counts the unfinished ones. */
  public static Section section(List<Input> inputs) {
    List<Unmeasured> rows = in(inputs).stream().filter(row -> row.status.reason() != null).toList();
    return Section.of(
        "Not measured",
        TableBuilder.of("Cases left out or failed", rows)
            .text("Input", Unmeasured::source)
            .onlyIf(inputs.size() > 1)
            .text("Case", row -> row.status.id().describe())
            .text("Status", row -> row.status.state().label())
            .text("Reason", row -> String.valueOf(row.status.reason()))
            .buildIfAny());
  }

  Map<String, @Nullable Object> fields() {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("source", source);
    fields.putAll(status.fields());
    return fields;
  }
}
