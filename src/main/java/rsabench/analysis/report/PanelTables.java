package rsabench.analysis.report;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.cases.TableBuilder;
import rsabench.output.document.Block;
import rsabench.output.document.Cell;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Texts;
import rsabench.results.Mode;

/** The tables of one panel. */
public record PanelTables(Panel panel) {
  private static final int MAX_PIVOT_COLUMNS = 12;

  /** One value a case, with a dimension across the top. Only a panel with two or more has one. */
  List<Table> pivot() {
    return panel
        .across()
        .filter(across -> panel.dimensions().size() > 1 && across.size() <= MAX_PIVOT_COLUMNS)
        .map(this::pivot)
        .stream()
        .toList();
  }

  private Table pivot(Dimension across) {
    return TableBuilder.of(
            panel.title() + ": " + panel.quantity().toLowerCase(Locale.ROOT), panel.along(across))
        .each(panel.without(across), (table, dimension) -> dimension.addTo(table, CaseSet::any))
        .each(
            across.values(),
            (table, value) ->
                table.measured(
                    across.phrase(value),
                    panel.unit().label(),
                    row -> row.where(across::of, value).first(),
                    result -> result.value(panel.statistic()) / panel.unit().size()))
        .build();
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
    add(table, "IQR", Summary::iqr);
    add(table, "Min", Summary::min);
    add(table, "Max", Summary::max);
    // In the other modes a percentile describes iterations, and would be taken for a latency.
    if (panel.mode() == Mode.SAMPLE_TIME || panel.cases().any().hasIndependentShots()) {
      add(table, "p99", Summary::p99);
    }
    extra.accept(table);
    panel
        .reference()
        .ifPresent(
            to ->
                table.numbers(
                    "Ratio to " + to.dimension().phrase(to.value()), "", panel::ratioCell));
    return Section.of("", table.buildKnown(), Note.of(fewCalls(), keys())).blocks();
  }

  private Optional<String> fewCalls() {
    int count = panel.cases().matching(result -> result.summary().hasSdOfFewCalls()).all().size();
    return Optional.of(
            "In "
                + count
                + " of "
                + Numbers.counted(panel.results().size(), "case")
                + " the slowest 1% of calls cause most of the standard deviation (SD), so the"
                + " interquartile range (IQR) says more about the usual spread.")
        .filter(unused -> count > 0 && panel.mode() == Mode.SAMPLE_TIME);
  }

  private Optional<String> keys() {
    List<String> random =
        panel
            .cases()
            .matching(result -> result.hasIndependentShots() && !result.hasKnownKeys())
            .stream()
            .map(result -> Panel.phrase(result, panel.dimensions()))
            .toList();
    if (panel.cases().matching(CaseResult::hasKnownKeys).isEmpty()) {
      return Optional.of("The keys are random ones.").filter(unused -> !random.isEmpty());
    }
    return Optional.of(
        CaseResult.KNOWN_KEYS
            + (random.isEmpty()
                ? ""
                : " These have random keys instead: " + Texts.firstFew(random, "; ") + "."));
  }

  /** With each case's interval. */
  List<Block> statistics() {
    return statistics(
        table ->
            table.numbers(
                panel.statistic().heading() + ", 95% interval",
                panel.unit().label(),
                row -> Cell.range(panel.shown(row).low(), panel.shown(row).high())));
  }

  /** The values that the other tables cut short. */
  List<Table> longValues() {
    List<Map.Entry<String, String>> values =
        panel.dimensions().stream()
            .flatMap(
                dimension ->
                    dimension.values().stream()
                        .filter(dimension::isCutShort)
                        .map(value -> Map.entry(dimension.phrase(value), value)))
            .toList();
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

  private void add(
      TableBuilder<CaseResult> table, String heading, ToDoubleFunction<Summary> field) {
    table.measured(
        heading,
        panel.unit().label(),
        row -> panel.unit().of(row, field.applyAsDouble(row.summary())));
  }
}
