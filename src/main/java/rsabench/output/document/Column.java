package rsabench.output.document;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column has one unit, which its cells do not repeat.
 *
 * @param unit empty for text, counts and ratios
 * @param term what it shows, where a report must explain that
 */
public record Column(
    String heading, String unit, boolean numeric, List<Cell> cells, @Nullable Term term) {
  public enum Term {
    IQR,
    P99
  }

  public Column {
    cells = List.copyOf(cells);
  }

  public String headingWithUnit() {
    return unit.isEmpty() ? heading : heading + " (" + unit + ")";
  }
}
