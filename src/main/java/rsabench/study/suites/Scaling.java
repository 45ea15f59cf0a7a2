package rsabench.study.suites;

import static java.util.Comparator.comparing;
import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Contrast;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.Dimension;
import rsabench.analysis.report.Panel;
import rsabench.analysis.report.PanelFigures;
import rsabench.analysis.report.PanelTables;
import rsabench.analysis.stats.Interval;
import rsabench.catalog.Param;
import rsabench.output.document.Cell;
import rsabench.output.document.Section;
import rsabench.output.document.Table;

/** How the cost of several operations grows with the key size, for each provider. */
final class Scaling {
  static final String SIZE_LABEL = "Key size (bits)";

  private final List<Panel> panels = new ArrayList<>();
  private final CaseSet cases;
  private final List<String> sizes;
  private final List<String> providers;

  /** One operation as one provider does it. */
  record Curve(Panel panel, String provider) {
    CaseSet cases() {
      return panel.cases().where(PROVIDER, provider);
    }

    Optional<CaseResult> at(String size) {
      return cases().where(BITS, size).first();
    }

    /** How many times as long it takes at one size as at another. */
    Interval step(String from, String to) {
      return Contrast.timesAsLong(at(to), at(from), panel.statistic());
    }

    private Interval over(String other, String size) {
      return Contrast.timesAsLong(at(size), new Curve(panel, other).at(size), panel.statistic());
    }

    private Interval exponent() {
      List<CaseResult> line = cases().all();
      double[] sizes = line.stream().mapToDouble(result -> result.number(BITS)).toArray();
      return line.size() < 2 ? Interval.UNKNOWN : Contrast.exponent(line, sizes, panel.statistic());
    }
  }

  /** The operations come by title; no two cases of one have the same size and provider. */
  Scaling(Map<String, List<CaseResult>> operations, List<RatioReference> references) {
    operations.forEach(
        (title, results) -> {
          List<RatioReference> preferred = new ArrayList<>(references);
          preferred.add(new RatioReference(BITS.label(), values(BITS, results).get(0)));
          panels.add(new Panel(title, results, Set.of(BITS.label(), PROVIDER.label()), preferred));
        });
    List<CaseResult> all = operations.values().stream().flatMap(List::stream).toList();
    cases = new CaseSet(panels.stream().flatMap(panel -> panel.results().stream()).toList());
    sizes = values(BITS, all);
    // A token is what its run is about, even where it lacks the first operation.
    providers = new ArrayList<>(values(PROVIDER, all));
    providers.sort(comparing(name -> !name.equals(Param.TOKEN)));
    providers.sort(
        comparing(name -> !references.contains(new RatioReference(PROVIDER.label(), name))));
  }

  List<Panel> panels() {
    return List.copyOf(panels);
  }

  /** In ascending order. */
  List<String> sizes() {
    return sizes;
  }

  /** Operation by operation. The provider that the others are compared with comes first. */
  private List<Curve> curves() {
    return panels.stream().flatMap(panel -> curves(panel).stream()).toList();
  }

  List<Curve> curves(Panel panel) {
    return providers.stream()
        .map(provider -> new Curve(panel, provider))
        .filter(curve -> !curve.cases().isEmpty())
        .toList();
  }

  Table medians() {
    return bySize(
            "Median time per call", (result, unit) -> Cell.measured(result.value(MEDIAN) / unit))
        .build();
  }

  /** Without the operations that have none. */
  List<Table> atFullSpeed() {
    if (cases.stream().allMatch(result -> Double.isNaN(result.atFullSpeed().value()))) {
      return List.of();
    }
    return bySize(
            say("suites/rsa-full-speed"),
            (result, unit) -> TableBuilder.cell(result.atFullSpeed().times(1 / unit)))
        .buildKnown();
  }

  /** A row for each provider and size, and a column for each operation, in a unit of that size. */
  private TableBuilder<CaseResult> bySize(String title, BiFunction<CaseResult, Double, Cell> cell) {
    List<CaseResult> rows = new ArrayList<>();
    for (String provider : providers) {
      CaseSet own = cases.where(PROVIDER, provider);
      sizes.forEach(size -> own.where(BITS, size).first().ifPresent(rows::add));
    }
    TableBuilder<CaseResult> table =
        TableBuilder.of(title, rows)
            .text(PROVIDER.label(), row -> served(row.get(PROVIDER)))
            .numbers(BITS.label(), "", row -> Cell.printed(row.get(BITS)));
    for (Panel panel : panels) {
      table.numbers(
          panel.title(),
          panel.unit().label(),
          row ->
              new Curve(panel, row.get(PROVIDER))
                  .at(row.get(BITS))
                  .map(result -> cell.apply(result, panel.unit().size()))
                  .orElse(Cell.UNKNOWN));
    }
    return table;
  }

  List<Table> steps() {
    TableBuilder<Curve> table = table(say("suites/rsa-steps"), curves());
    for (int i = 1; i < sizes.size(); i++) {
      String from = sizes.get(i - 1);
      String to = sizes.get(i);
      table.interval(from + " to " + to, curve -> curve.step(from, to));
    }
    return table.buildKnown();
  }

  /** The known ratios of that table. */
  Map<String, Interval> stepsByName() {
    Map<String, Interval> steps = new LinkedHashMap<>();
    for (Curve curve : curves()) {
      for (int i = 1; i < sizes.size(); i++) {
        String name =
            curve.panel.title()
                + " on "
                + curve.provider
                + " from "
                + sizes.get(i - 1)
                + " to "
                + sizes.get(i)
                + " bits";
        steps.put(name, curve.step(sizes.get(i - 1), sizes.get(i)));
      }
    }
    steps.values().removeIf(ratio -> !Double.isFinite(ratio.value()));
    return steps;
  }

  List<Table> againstFirstProvider() {
    String first = providers.get(0);
    List<Curve> rows = new ArrayList<>(curves());
    rows.removeIf(
        curve -> curve.provider.equals(first) || new Curve(curve.panel, first).cases().isEmpty());
    TableBuilder<Curve> table = table(say("suites/rsa-providers", served(first)), rows);
    for (String size : sizes) {
      table.interval(size + " bits", curve -> curve.over(first, size));
    }
    return table.buildKnown();
  }

  List<Table> exponents() {
    return table(say("suites/rsa-exponents"), curves())
        .interval("Exponent", Curve::exponent)
        .buildKnown();
  }

  /** An operation's charts and statistics. */
  static Section section(Panel panel) {
    PanelFigures figures = new PanelFigures(panel);
    Dimension size = panel.dimension(BITS.label()).orElseThrow();
    boolean shots = panel.cases().any().hasIndependentShots();
    return Section.of(
        panel.title(),
        figures.lines(size, SIZE_LABEL),
        shots ? figures.spread(size, SIZE_LABEL) : figures.latency(),
        new PanelTables(panel)
            .statistics(table -> table.measured("Calls", "per s", row -> 1 / row.value(MEAN))));
  }

  private static TableBuilder<Curve> table(String title, List<Curve> rows) {
    return TableBuilder.of(title, rows)
        .text(
            "operation",
            row -> row.panel.title() + (row.panel.statistic() == MEAN ? " (mean)" : ""))
        .text(PROVIDER.label(), row -> row.cases().providers());
  }

  private String served(String provider) {
    return cases.where(PROVIDER, provider).providers();
  }

  private static List<String> values(Param param, List<CaseResult> results) {
    return Dimension.parameter(param.label(), results).values();
  }
}
