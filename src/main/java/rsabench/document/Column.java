package rsabench.document;

import java.util.List;
import java.util.function.Function;

/**
 * A column has one unit, which its cells do not repeat.
 *
 * @param unit empty for text, counts and ratios
 */
public record Column(String heading, String unit, boolean numeric, List<Cell> cells) {
  public Column {
    cells = List.copyOf(cells);
  }

  public static <T> Column text(String heading, List<T> rows, Function<T, String> text) {
    return new Column(heading, "", false, rows.stream().map(text).map(Cell::text).toList());
  }

  public static <T> Column numbers(
      String heading, String unit, List<T> rows, Function<T, Cell> cell) {
    return new Column(heading, unit, true, rows.stream().map(cell).toList());
  }

  public String headingWithUnit() {
    return unit.isEmpty() ? heading : heading + " (" + unit + ")";
  }
}
