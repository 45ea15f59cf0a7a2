package rsabench.analysis.report;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.DisplayUnit;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.cases.TableBuilder;
import rsabench.output.document.Block;
import rsabench.output.document.Cell;
import rsabench.output.document.Column;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Table;
import rsabench.output.document.Texts;
import rsabench.results.Mode;

/** The tables of one panel. */
public record PanelTables(Panel panel) {
  private static final int MAX_PIVOT_COLUMNS = 12;

  /** One value a case, with a dimension across the top. Only a panel with two or more has one. */
  List<Table> pivot() {
    Dimension across = panel.across().orElse(null);
    if (across == null || panel.dimensions().size() < 2 || across.size() > MAX_PIVOT_COLUMNS) {
      return List.of();
    }
    return List.of(pivot(across));
  }

  public Table pivot(Dimension across) {
    String title = panel.title() + ": " + panel.quantity().toLowerCase(Locale.ROOT);
    TableBuilder<CaseSet> table = TableBuilder.of(title, panel.along(across));
    panel.without(across).forEach(dimension -> dimension.addTo(table, CaseSet::any));
    for (String value : across.values()) {
      table.measured(
          across.phrase(value),
          panel.unit().label(),
          row -> row.where(across::of, value).first(),
          result -> result.value(panel.statistic()) / panel.unit().size());
    }
    return table.build();
  }

  /** A row for each case, with a column of the caller's before the ratio. */
  public List<Block> statistics(Consumer<TableBuilder<CaseResult>> extra) {
    TableBuilder<CaseResult> table =
        TableBuilder.of(panel.title() + ": " + observations(), panel.results())
            .each(panel.dimensions(), (each, dimension) -> dimension.addTo(each, row -> row))
            .numbers("N", "", row -> Cell.count(row.summary().n()));
    add(table, hasMeans() ? "Mean" : "Rate", Summary::mean);
    add(table, "Median", Summary::median);
    add(table, "SD", Summary::sd);
    add(table, "IQR", Summary::iqr).showing(Column.Term.IQR);
    add(table, "Min", Summary::min);
    add(table, "Max", Summary::max);
    // In the other modes a percentile describes iterations, and would be taken for a latency.
    if (panel.mode() == Mode.SAMPLE_TIME || panel.cases().any().hasIndependentShots()) {
      add(table, "p99", Summary::p99).showing(Column.Term.P99);
    }
    extra.accept(table);
    Panel.Reference to = panel.reference().orElse(null);
    if (to != null) {
      table.numbers("Ratio to " + to.dimension().phrase(to.value()), "", panel::ratioCell);
    }
    return Lists.concat(table.buildKnown(), Note.joining(remarks()));
  }

  private List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    List<CaseResult> all = panel.results();
    long skewed = all.stream().filter(each -> each.summary().hasSdOfFewCalls()).count();
    if (skewed > 0 && panel.mode() == Mode.SAMPLE_TIME) {
      remarks.add(
          say(
              "report/sd-of-few-calls",
              skewed == all.size(),
              skewed,
              Numbers.counted(all.size(), "case")));
    }
    List<String> random =
        all.stream()
            .filter(each -> each.hasIndependentShots() && !each.hasKnownKeys())
            .map(panel::name)
            .toList();
    if (all.stream().anyMatch(CaseResult::hasKnownKeys)) {
      remarks.add(say("report/known-keys", Texts.firstFew(random, "; ")));
    } else if (!random.isEmpty()) {
      remarks.add("The keys are random ones.");
    }
    return remarks;
  }

  /** With each case's interval. */
  public List<Block> statistics() {
    String heading = panel.statistic().heading() + ", 95% interval";
    Function<CaseResult, Cell> range =
        row -> Cell.range(panel.shown(row).low(), panel.shown(row).high());
    return statistics(table -> table.numbers(heading, panel.unit().label(), range));
  }

  /** The values that the other tables cut short. */
  List<Table> longValues() {
    List<Map.Entry<String, String>> values = new ArrayList<>();
    for (Dimension dimension : panel.dimensions()) {
      dimension.values().stream()
          .filter(dimension::isCutShort)
          .forEach(value -> values.add(Map.entry(dimension.phrase(value), value)));
    }
    return TableBuilder.of(panel.title() + ": long values in full", values)
        .text("Shown as", Map.Entry::getKey)
        .text("Value", Map.Entry::getValue)
        .buildIfAny();
  }

  private boolean hasMeans() {
    return panel.cases().stream()
        .anyMatch(each -> each.measurement().isFromJmh() || !each.forks().isEmpty());
  }

  private String observations() {
    if (panel.cases().stream().noneMatch(each -> each.measurement().isFromJmh())) {
      return hasMeans() ? "statistics of runs" : "calls a second";
    }
    return switch (panel.mode()) {
      case SAMPLE_TIME -> "statistics of single calls";
      case SINGLE_SHOT -> "statistics of single shots";
      case THROUGHPUT, AVERAGE_TIME -> "statistics of iterations";
    };
  }

  private TableBuilder<CaseResult> add(
      TableBuilder<CaseResult> table, String heading, ToDoubleFunction<Summary> field) {
    DisplayUnit unit = panel.unit();
    return table.measured(
        heading, unit.label(), row -> unit.of(row, field.applyAsDouble(row.summary())));
  }
}
