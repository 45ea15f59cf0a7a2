package rsabench.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Section;
import rsabench.document.Table;
import rsabench.stats.Interval;

/** How the cost of several operations grows with a size, for each of a few contenders. */
public final class Scaling {
  private final Axes axes;
  private final List<Panel> panels = new ArrayList<>();
  private final List<String> sizes;
  private final List<String> contenders;

  /**
   * The two parameters that every case has.
   *
   * @param size its values are positive numbers
   * @param sizeLabel for a chart's axis, with the unit
   */
  public record Axes(String size, String sizeLabel, String contender) {}

  /** One operation as one contender does it. */
  private record Curve(Panel panel, String contender) {}

  /** The operations come by title; no two cases of one have the same size and contender. */
  public Scaling(Axes axes, Map<String, List<CaseResult>> operations, List<Baseline> baselines) {
    this.axes = axes;
    operations.forEach(
        (title, results) -> {
          List<Baseline> preferred = new ArrayList<>(baselines);
          preferred.add(
              new Baseline(axes.size(), Dimension.parameter(axes.size(), results).values().get(0)));
          panels.add(new Panel(title, results, Set.of(axes.size(), axes.contender()), preferred));
        });
    List<CaseResult> all = operations.values().stream().flatMap(List::stream).toList();
    sizes = Dimension.parameter(axes.size(), all).values();
    List<String> names = new ArrayList<>(Dimension.parameter(axes.contender(), all).values());
    names.sort(
        Comparator.comparing(name -> !baselines.contains(new Baseline(axes.contender(), name))));
    contenders = List.copyOf(names);
  }

  public List<Panel> panels() {
    return List.copyOf(panels);
  }

  /** In ascending order. */
  public List<String> sizes() {
    return sizes;
  }

  /** The one that the others are compared with comes first. */
  public List<String> contenders() {
    return contenders;
  }

  public Optional<CaseResult> find(Panel panel, String contender, String size) {
    return panel.results().stream()
        .filter(
            result ->
                contender(panel).of(result).equals(contender)
                    && size(panel).of(result).equals(size))
        .findFirst();
  }

  /** How many times as long a contender takes at one size as at another. */
  public Optional<Interval> step(Panel panel, String contender, String from, String to) {
    return ratio(panel, find(panel, contender, to), find(panel, contender, from));
  }

  /** A row for each contender and size, and a column for each operation. */
  public Table medians(String title) {
    record Row(String contender, String size) {}
    List<Row> rows =
        contenders.stream()
            .flatMap(contender -> sizes.stream().map(size -> new Row(contender, size)))
            .filter(
                row ->
                    panels.stream().anyMatch(p -> find(p, row.contender(), row.size()).isPresent()))
            .toList();
    List<Column> columns = new ArrayList<>();
    columns.add(Column.text(axes.contender(), rows, Row::contender));
    columns.add(
        Column.numbers(
            axes.size(), "", rows, row -> new Cell(row.size(), Double.parseDouble(row.size()))));
    for (Panel panel : panels) {
      Scale scale = panel.scale();
      columns.add(
          Column.numbers(
              panel.title(),
              scale.label(),
              rows,
              row ->
                  find(panel, row.contender(), row.size())
                      .map(result -> Cell.measured(result.value(Statistic.MEDIAN) / scale.size()))
                      .orElse(Cell.UNKNOWN)));
    }
    return new Table(title, columns);
  }

  /** What each step from one size to the next costs, if there are two sizes. */
  public Optional<Table> steps(String title) {
    List<Curve> rows = curves(contenders);
    return curveTable(
        title,
        rows,
        IntStream.range(1, sizes.size())
            .mapToObj(
                i ->
                    ratios(
                        sizes.get(i - 1) + " to " + sizes.get(i),
                        rows,
                        row ->
                            step(row.panel(), row.contender(), sizes.get(i - 1), sizes.get(i)))));
  }

  /** Each other contender's time over the first one's, if there are two. */
  public Optional<Table> againstFirstContender(String title) {
    List<Curve> rows = curves(contenders.subList(1, contenders.size()));
    return curveTable(
        title,
        rows,
        sizes.stream()
            .map(
                size ->
                    ratios(
                        size + " " + axes.size(),
                        rows,
                        row ->
                            ratio(
                                row.panel(),
                                find(row.panel(), row.contender(), size),
                                find(row.panel(), contenders.get(0), size)))));
  }

  /** The k of cost = a * size^k, if there are two sizes. */
  public Optional<Table> exponents(String title) {
    List<Curve> rows = curves(contenders);
    return curveTable(title, rows, Stream.of(ratios("Exponent", rows, this::exponent)));
  }

  /** An operation's charts and statistics. */
  public Section section(Panel panel) {
    PanelFigures figures = new PanelFigures(panel);
    List<Block> blocks = new ArrayList<>(figures.lines(size(panel), axes.sizeLabel()));
    blocks.addAll(
        panel.results().get(0).hasIndependentShots()
            ? figures.spread(size(panel), axes.sizeLabel())
            : figures.latency());
    blocks.add(
        PanelTables.statistics(
            panel,
            Column.numbers(
                "Calls",
                "per s",
                panel.results(),
                row -> Cell.measured(1 / row.value(Statistic.MEAN)))));
    return new Section(panel.title(), blocks);
  }

  private Optional<Interval> exponent(Curve curve) {
    Panel panel = curve.panel();
    List<CaseResult> line =
        sizes.stream().flatMap(size -> find(panel, curve.contender(), size).stream()).toList();
    double[] xs = line.stream().map(size(panel)::of).mapToDouble(Double::parseDouble).toArray();
    return line.size() < 2
        ? Optional.empty()
        : Optional.of(Contrast.exponent(line, xs, panel.statistic()));
  }

  private List<Curve> curves(List<String> among) {
    return panels.stream()
        .flatMap(
            panel ->
                among.stream().filter(contender(panel)::has).map(name -> new Curve(panel, name)))
        .toList();
  }

  private Optional<Table> curveTable(String title, List<Curve> rows, Stream<Column> figures) {
    List<Column> known =
        figures.filter(column -> column.cells().stream().anyMatch(Cell::isKnown)).toList();
    List<Column> columns = new ArrayList<>();
    columns.add(
        Column.text(
            "operation",
            rows,
            row ->
                row.panel().title()
                    + (row.panel().statistic() == Statistic.MEAN ? " (mean)" : "")));
    columns.add(Column.text(axes.contender(), rows, Curve::contender));
    columns.addAll(known);
    return known.isEmpty() ? Optional.empty() : Optional.of(new Table(title, columns));
  }

  private static Column ratios(
      String heading, List<Curve> rows, Function<Curve, Optional<Interval>> ratio) {
    return Column.numbers(heading, "", rows, ratio.andThen(Cells::ofAny));
  }

  private static Optional<Interval> ratio(
      Panel panel, Optional<CaseResult> over, Optional<CaseResult> under) {
    return over.flatMap(a -> under.map(b -> Contrast.ratio(a, b, panel.statistic())));
  }

  private Dimension size(Panel panel) {
    return panel.dimension(axes.size()).orElseThrow();
  }

  private Dimension contender(Panel panel) {
    return panel.dimension(axes.contender()).orElseThrow();
  }
}
