package rsabench.analysis.report;

import static rsabench.output.document.Cell.metered;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.TableBuilder;
import rsabench.output.document.Cell;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.KeyWork;
import rsabench.results.Metric;
import rsabench.results.Resource;

/**
 * Profilers' metrics and counters, a table each. A group's member shares one with its percentiles.
 */
final class SecondaryMetrics {
  private SecondaryMetrics() {}

  private record Row(CaseResult result, String name, Metric metric) {
    String family() {
      return name.replaceFirst(":p[01]\\.\\d+$", "");
    }
  }

  static Section section(List<Panel> panels) {
    List<Row> rows = new ArrayList<>();
    for (CaseResult result : panels.stream().flatMap(panel -> panel.cases().stream()).toList()) {
      result.measurement().secondary().forEach((name, own) -> rows.add(new Row(result, name, own)));
    }
    rows.removeIf(row -> row.name.startsWith(Resource.PREFIX) || row.name.equals(KeyWork.METRIC));
    rows.removeIf(row -> row.metric.score() == null);
    List<Table> tables = new ArrayList<>();
    for (List<Row> same : Lists.grouped(rows, row -> List.of(row.family(), row.metric.unit()))) {
      tables.addAll(table(same));
    }
    return Section.of("Secondary metrics", tables);
  }

  private static List<Table> table(List<Row> rows) {
    List<Dimension> shown =
        Dimension.allOf(rows.stream().map(Row::result).toList()).stream()
            .filter(dimension -> dimension.size() > 1 || dimension.is(Dimension.BENCHMARK))
            .toList();
    String unit = rows.get(0).metric().unit();
    boolean totals = rows.stream().allMatch(row -> row.metric().isTotal(row.name()));
    String heading = totals ? "For each iteration" : "Score";
    return TableBuilder.of(rows.get(0).family(), rows)
        .each(shown, (table, dimension) -> dimension.addTo(table, Row::result))
        .text("mode", row -> row.result().id().mode().label())
        .text("metric", Row::name)
        .onlyIf(rows.stream().anyMatch(row -> !row.name().equals(row.family())))
        .numbers(heading, unit, row -> cell(row.metric().perIteration(row.name()).score()))
        .numbers("Sum of all iterations", unit, row -> cell(row.metric().score()))
        .onlyIf(totals)
        .numbers("JMH's 99.9% error", unit, row -> cell(row.metric().error()))
        .buildKnown();
  }

  private static Cell cell(@Nullable Double value) {
    return value == null ? Cell.UNKNOWN : Cell.measured(value);
  }

  /** What {@code run --resources} measured, a row for each case. */
  static Section resources(CaseSet cases) {
    Predicate<String> ours = name -> name.startsWith(Resource.PREFIX);
    CaseSet rows =
        cases.matching(each -> each.measurement().secondary().keySet().stream().anyMatch(ours));
    String title = "What one call uses, and the most memory that its whole JVM held";
    List<Table> table =
        TableBuilder.of(title, rows.all())
            .text("Input", CaseResult::source)
            .onlyIf(rows.groupBy(CaseResult::source).size() > 1)
            .text("Case", row -> row.id().describe())
            .numbers("Allocated", "bytes", row -> metered(row.resource(Resource.ALLOCATED)))
            .numbers("CPU time", "µs", row -> metered(row.resource(Resource.CPU)))
            .numbers("Energy", "mJ", row -> metered(row.resource(Resource.ENERGY) * 1e3))
            .numbers("Peak memory", "MiB", row -> metered(row.resource(Resource.PEAK_RESIDENT)))
            .buildIfAny();
    return Section.of("Resources", table).explainedBy(say("report/resources"));
  }
}
