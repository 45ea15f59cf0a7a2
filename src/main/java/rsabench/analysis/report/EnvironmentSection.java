package rsabench.analysis.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rsabench.analysis.cases.Facts;
import rsabench.analysis.cases.FullSpeed;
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
  public record Exported(
      String source, Map<String, String> environment, List<String> notRead, double machineSpeed) {}

  private EnvironmentSection() {}

  public static Section of(List<Input> inputs) {
    Set<Fact> known = new LinkedHashSet<>();
    inputs.forEach(input -> known.addAll(Facts.of(input.results()).keySet()));
    TableBuilder<Fact> table =
        TableBuilder.of("Where and how it was measured", List.copyOf(known))
            .text("Fact", Fact::label);
    List<Table> notRead = new ArrayList<>();
    for (Input input : inputs) {
      Map<Fact, String> facts = Facts.of(input.results());
      String heading = inputs.size() == 1 ? "Value" : input.label();
      table.text(heading, fact -> facts.getOrDefault(fact, Cell.UNKNOWN.text()));
      List<String> places = notRead(input.results());
      // A warning names the first few.
      if (places.size() > Texts.FEW) {
        String title = "What was not read in " + input.label();
        notRead.add(TableBuilder.of(title, places).text("File or line", text -> text).build());
      }
    }
    return Section.of("Environment", List.of(table.build()), notRead);
  }

  private static List<String> notRead(ResultSet results) {
    return Lists.concat(
        results.remarks(Remark.Kind.UNREAD), results.remarks(Remark.Kind.PASSED_OVER));
  }

  public static Exported fields(Input input) {
    Map<String, String> environment = new LinkedHashMap<>();
    Facts.of(input.results()).forEach((fact, value) -> environment.put(fact.label(), value));
    return new Exported(
        input.label(), environment, notRead(input.results()), FullSpeed.shareIn(input.results()));
  }
}
