package rsabench.output.document;

import java.util.List;

/**
 * A column has one unit, which its cells do not repeat.
 *
 * @param unit empty for text, counts and ratios
 */
public record Column(String heading, String unit, boolean numeric, List<Cell> cells) {
  public Column {
    cells = List.copyOf(cells);
  }

  public String headingWithUnit() {
    return unit.isEmpty() ? heading : heading + " (" + unit + ")";
  }
}
