package rsabench.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Numbers;
import rsabench.document.Table;

/**
 * Columns of measured values, for a table whose rows the caller chooses.
 *
 * @param <T> what a row stands for; each column finds its own case for it, or none
 */
public record Readings<T>(List<T> rows) {
  /** Finds a row's case. */
  public interface Finder<T> extends Function<T, Optional<CaseResult>> {}

  public Column text(String heading, Function<T, String> text) {
    return Column.text(heading, rows, text);
  }

  /** An exact number that is no measurement, such as a size. */
  public Column count(String heading, String unit, ToIntFunction<T> count) {
    return Column.numbers(heading, unit, rows, row -> Cell.count(count.applyAsInt(row)));
  }

  public Column time(String heading, Statistic statistic, Finder<T> finder) {
    return times(heading, statistic, finder, result -> result.value(statistic));
  }

  /** Unknown where too few calls stand behind the percentile. */
  public Column percentile(double rank, Finder<T> finder) {
    return times(
        "p" + Numbers.exact(rank),
        Statistic.MEAN,
        finder,
        result -> result.summary().supportedPercentile(rank) * result.unit().factor());
  }

  /** An amount of work over the time that it takes. */
  public Column rate(
      String heading,
      String unit,
      Statistic statistic,
      Finder<T> finder,
      ToDoubleFunction<CaseResult> amount) {
    return Column.numbers(
        heading,
        unit,
        rows,
        row ->
            finder
                .apply(row)
                .map(
                    result -> Cell.measured(amount.applyAsDouble(result) / result.value(statistic)))
                .orElse(Cell.UNKNOWN));
  }

  /** With its 95% interval. */
  public Column ratio(String heading, Statistic statistic, Finder<T> over, Finder<T> under) {
    return Column.numbers(
        heading,
        "",
        rows,
        row ->
            Cells.ofAny(
                over.apply(row).flatMap(a -> under.apply(row).map(b -> a.over(b, statistic)))));
  }

  /** Leaves out the columns of which nothing is known. Empty if no number is left. */
  public static Optional<Block> table(String title, Column... columns) {
    List<Column> known =
        Arrays.stream(columns)
            .filter(column -> column.cells().stream().anyMatch(Cell::isKnown))
            .toList();
    return known.stream().anyMatch(Column::numeric)
        ? Optional.of(new Table(title, known))
        : Optional.empty();
  }

  private Column times(
      String heading, Statistic fit, Finder<T> finder, ToDoubleFunction<CaseResult> seconds) {
    List<CaseResult> found = rows.stream().map(finder).flatMap(Optional::stream).toList();
    Scale scale = found.isEmpty() ? new Scale("", 1) : Scale.fitting(found, fit);
    return Column.numbers(
        heading,
        scale.label(),
        rows,
        row ->
            finder
                .apply(row)
                .map(result -> Cell.measured(seconds.applyAsDouble(result) / scale.size()))
                .orElse(Cell.UNKNOWN));
  }
}
