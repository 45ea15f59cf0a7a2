package rsabench.output.document;

import java.util.List;

/**
 * Columns of equal length.
 *
 * @param name a stem for its file name
 */
public record Table(String name, String title, List<Column> columns) implements Block {
  public Table {
    columns = List.copyOf(columns);
    if (columns.stream().map(column -> column.cells().size()).distinct().count() != 1) {
      throw new IllegalArgumentException("The columns of '" + title + "' differ in length");
    }
  }

  public int rowCount() {
    return columns.get(0).cells().size();
  }

  public List<Cell> row(int index) {
    return columns.stream().map(column -> column.cells().get(index)).toList();
  }
}
