package rsabench.papers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Table;

/** A table built a row at a time. A heading may end in a unit: "Mean (ms)". */
final class Sheet {
  private static final Pattern UNIT = Pattern.compile("(.+) \\((.+)\\)");
  private static final Pattern NUMBER = Pattern.compile("\\d[\\d,]*(\\.\\d+)?");

  private final String title;
  private final List<String> headings;
  private final List<List<Cell>> rows = new ArrayList<>();

  Sheet(String title, String... headings) {
    this.title = title;
    this.headings = List.of(headings);
  }

  /** Our figures for the columns of a published row. */
  record Ours(String source, List<Cell> cells) {
    static Ours of(String source, Cell... cells) {
      return new Ours(source, List.of(cells));
    }
  }

  /**
   * A paper's table, with our rows under each of its own.
   *
   * @param labels how many columns name a row
   * @param ours given the index of a published row
   */
  static Table beside(
      String title, List<List<String>> published, int labels, IntFunction<List<Ours>> ours) {
    List<String> headings = new ArrayList<>(published.get(0));
    headings.add(labels, "Source");
    Sheet sheet = new Sheet(title, headings.toArray(String[]::new));
    for (int index = 1; index < published.size(); index++) {
      List<Cell> printed = published.get(index).stream().map(Sheet::printed).toList();
      List<Ours> sources = new ArrayList<>(ours.apply(index - 1));
      sources.add(0, new Ours("Paper", printed.subList(labels, printed.size())));
      for (Ours source : sources) {
        sheet.add(
            Stream.of(
                    printed.subList(0, labels), List.of(Cell.text(source.source())), source.cells())
                .flatMap(List::stream)
                .toArray());
      }
    }
    return sheet.table();
  }

  /** Text as it stands, sorted by its value if it is a number. */
  static Cell printed(String text) {
    return NUMBER.matcher(text).matches()
        ? new Cell(text, Double.parseDouble(text.replace(",", "")))
        : Cell.text(text);
  }

  /** Each is a cell, or anything that prints as one. */
  void add(Object... cells) {
    if (cells.length != headings.size()) {
      throw new IllegalArgumentException("A row does not fit '" + title + "'");
    }
    rows.add(
        Arrays.stream(cells)
            .map(each -> each instanceof Cell cell ? cell : printed(each.toString()))
            .toList());
  }

  Table table() {
    return new Table(title, IntStream.range(0, headings.size()).mapToObj(this::column).toList());
  }

  private Column column(int index) {
    List<Cell> cells = rows.stream().map(row -> row.get(index)).toList();
    boolean numeric = cells.stream().anyMatch(cell -> !Double.isNaN(cell.value()));
    Matcher unit = UNIT.matcher(headings.get(index));
    return unit.matches()
        ? new Column(unit.group(1), unit.group(2), numeric, cells)
        : new Column(headings.get(index), "", numeric, cells);
  }
}
