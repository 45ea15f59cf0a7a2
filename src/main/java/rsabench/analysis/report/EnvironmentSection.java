package rsabench.analysis.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rsabench.analysis.cases.Facts;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.TableBuilder;
import rsabench.output.document.Cell;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Texts;
import rsabench.results.Remark;
import rsabench.results.run.Fact;
import rsabench.results.run.ResultSet;

/** Where and how the inputs were measured, for a reader and for programs. */
public final class EnvironmentSection {
  /** An input in JSON. */
  public record Exported(String source, Map<String, String> environment, List<String> notRead) {}

  private EnvironmentSection() {}

  public static Section of(List<Input> inputs) {
    List<Fact> known =
        inputs.stream()
            .flatMap(input -> Facts.of(input.results()).keySet().stream())
            .distinct()
            .toList();
    TableBuilder<Fact> table =
        TableBuilder.of("Where and how it was measured", known).text("Fact", Fact::label);
    for (Input input : inputs) {
      Map<Fact, String> facts = Facts.of(input.results());
      table.text(
          inputs.size() == 1 ? "Value" : input.label(),
          fact -> facts.getOrDefault(fact, Cell.UNKNOWN.text()));
    }
    return Section.of(
        "Environment",
        List.of(table.build()),
        inputs.stream().flatMap(input -> notRead(input).stream()).toList());
  }

  /** Where they are too many for a warning to name. */
  private static List<Table> notRead(Input input) {
    List<String> all = notRead(input.results());
    return TableBuilder.of(
            "What was not read in " + input.label(),
            all.size() > Texts.FEW ? all : List.<String>of())
        .text("File or line", text -> text)
        .buildIfAny();
  }

  private static List<String> notRead(ResultSet results) {
    return Lists.concat(
        results.remarks(Remark.Kind.UNREAD), results.remarks(Remark.Kind.PASSED_OVER));
  }

  public static Exported fields(Input input) {
    Map<String, String> environment = new LinkedHashMap<>();
    Facts.of(input.results()).forEach((fact, value) -> environment.put(fact.label(), value));
    return new Exported(input.label(), environment, notRead(input.results()));
  }
}
