package rsabench.analysis.cases;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.results.Parameter.Common.MESSAGE_BYTES;
import static rsabench.results.Parameter.Common.PROVIDER;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Cell;
import rsabench.output.document.Column;
import rsabench.output.document.Numbers;
import rsabench.output.document.Table;
import rsabench.results.Parameter;
import rsabench.results.run.CaseStatus;

/**
 * The one way to build a table: a column at a time, over rows of any kind.
 *
 * @param <T> what a row stands for
 */
public final class TableBuilder<T> {
  private final String title;
  private final List<T> rows;
  private final List<Column> columns = new ArrayList<>();

  /** Finds the case that a column shows in a row, if it was measured. */
  public interface Finder<T> extends Function<T, Optional<CaseResult>> {}

  private TableBuilder(String title, List<T> rows) {
    this.title = title;
    this.rows = rows;
  }

  public static <T> TableBuilder<T> of(String title, List<T> rows) {
    return new TableBuilder<>(title, rows);
  }

  /** Starts with a column for each parameter, but for a message size that never varies. */
  public static TableBuilder<CaseResult> labelled(
      String title, List<CaseResult> rows, Parameter... labels) {
    TableBuilder<CaseResult> table = of(title, rows);
    for (Parameter param : labels) {
      if (!MESSAGE_BYTES.is(param) || new CaseSet(rows).values(param).size() > 1) {
        table.text(param.label(), row -> PROVIDER.is(param) ? row.provider() : row.get(param));
      }
    }
    return table;
  }

  /** Cases with their reasons, or no table without any. */
  public static List<Table> leftOut(String title, List<CaseStatus> cases) {
    return of(title, cases)
        .text("Case", each -> each.id().describe())
        .text("Reason", each -> String.valueOf(each.reason()))
        .buildIfAny();
  }

  public static Table renamed(Table table, String name, String title) {
    return new Table(name, title, table.columns());
  }

  public static Cell cell(Interval interval) {
    return Cell.bounded(interval.value(), interval.low(), interval.high());
  }

  public TableBuilder<T> text(String heading, Function<T, String> text) {
    return add(heading, "", false, rows.stream().map(text).map(Cell::text).toList());
  }

  public TableBuilder<T> numbers(String heading, String unit, Function<T, Cell> cell) {
    return add(heading, unit, true, rows.stream().map(cell).toList());
  }

  /** Numbers or text, as its cells turn out. */
  public TableBuilder<T> cells(String heading, String unit, Function<T, Cell> cell) {
    List<Cell> cells = rows.stream().map(cell).toList();
    return add(heading, unit, cells.stream().anyMatch(each -> !Double.isNaN(each.value())), cells);
  }

  /** An exact number that is no measurement, such as a size. */
  public TableBuilder<T> count(String heading, String unit, ToLongFunction<T> count) {
    return numbers(heading, unit, row -> Cell.count(count.applyAsLong(row)));
  }

  public TableBuilder<T> measured(String heading, String unit, ToDoubleFunction<T> value) {
    return numbers(heading, unit, row -> Cell.measured(value.applyAsDouble(row)));
  }

  /** Any figure of a row's case. */
  public TableBuilder<T> measured(
      String heading, String unit, Finder<T> finder, ToDoubleFunction<CaseResult> value) {
    return measured(
        heading, unit, row -> finder.apply(row).map(value::applyAsDouble).orElse(Double.NaN));
  }

  public TableBuilder<T> interval(String heading, Function<T, Interval> interval) {
    return numbers(heading, "", interval.andThen(TableBuilder::cell));
  }

  /** In the unit that fits the column. */
  public TableBuilder<T> time(String heading, Statistic statistic, Finder<T> finder) {
    DisplayUnit unit = unit(statistic, finder);
    return measured(heading, unit.label(), finder, result -> result.value(statistic) / unit.size());
  }

  /** Unknown where too few calls stand behind the percentile. */
  public TableBuilder<T> percentile(double rank, Finder<T> finder) {
    DisplayUnit unit = unit(MEAN, finder);
    measured(
        "p" + Numbers.exact(rank),
        unit.label(),
        finder,
        result -> unit.of(result, result.summary().supportedPercentile(rank)));
    return rank == 99 ? showing(Column.Term.P99) : this;
  }

  /** Times as long, with a 95% interval. */
  public TableBuilder<T> ratio(
      String heading, Statistic statistic, Finder<T> over, Finder<T> under) {
    return numbers(
        heading,
        "",
        row ->
            over.apply(row)
                .flatMap(a -> under.apply(row).map(b -> a.marked(cell(a.over(b, statistic)), b)))
                .orElse(Cell.UNKNOWN));
  }

  /** Adds columns for each of the items. */
  public <U> TableBuilder<T> each(List<U> items, BiConsumer<TableBuilder<T>, U> add) {
    items.forEach(item -> add.accept(this, item));
    return this;
  }

  /** Says what the last column shows, so that the report explains it. */
  public TableBuilder<T> showing(Column.Term term) {
    Column last = columns.remove(columns.size() - 1);
    columns.add(new Column(last.heading(), last.unit(), last.numeric(), last.cells(), term));
    return this;
  }

  /** Takes back the last column unless it is wanted. */
  public TableBuilder<T> onlyIf(boolean wanted) {
    if (!wanted) {
      columns.remove(columns.size() - 1);
    }
    return this;
  }

  public Table build() {
    return new Table(title, title, columns);
  }

  /** The table, or none without rows. */
  public List<Table> buildIfAny() {
    return rows.isEmpty() ? List.of() : List.of(build());
  }

  /** The table without the columns of which nothing is known, or none if no number is left. */
  public List<Table> buildKnown() {
    columns.removeIf(column -> column.cells().stream().noneMatch(Cell::isKnown));
    return columns.stream().anyMatch(Column::numeric) ? List.of(build()) : List.of();
  }

  private DisplayUnit unit(Statistic statistic, Finder<T> finder) {
    return DisplayUnit.fitting(
        rows.stream().map(finder).flatMap(Optional::stream).toList(), statistic);
  }

  private TableBuilder<T> add(String heading, String unit, boolean numeric, List<Cell> cells) {
    columns.add(new Column(heading, unit, numeric, cells, null));
    return this;
  }
}
