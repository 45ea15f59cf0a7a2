package rsabench.study.papers;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Cell;
import rsabench.output.document.Column;
import rsabench.output.document.Table;

/** A table as a paper prints it. A heading may end in a unit: "Mean (ms)". */
record PublishedTable(List<String> headings, List<List<String>> rows) {
  private static final Pattern UNIT = Pattern.compile("(.+) \\((.+)\\)");

  /** Our figures for the columns of a published row. */
  record Ours(String source, List<Cell> cells) {
    Ours(String source, Cell... cells) {
      this(source, List.of(cells));
    }
  }

  /**
   * A published number with ours, in the unit that its column names.
   *
   * @param printed as the paper has it, which may not be a plain number
   */
  record Pair(
      String row,
      String column,
      String printed,
      double published,
      String source,
      double measured) {}

  record Beside(Table table, List<Pair> pairs) {}

  Interval number(int row, int column) {
    return Interval.bare(Cell.printed(rows.get(row).get(column)).value());
  }

  /**
   * With our rows under each of its own.
   *
   * @param labels how many columns name a row
   * @param ours given the index of a published row
   */
  Beside beside(String title, int labels, IntFunction<List<Ours>> ours) {
    List<List<Cell>> all = new ArrayList<>();
    List<Pair> pairs = new ArrayList<>();
    for (int index = 0; index < rows.size(); index++) {
      List<Cell> printed = rows.get(index).stream().map(Cell::printed).toList();
      List<Ours> sources = new ArrayList<>(ours.apply(index));
      for (Ours source : sources) {
        pairs.addAll(pairs(rows.get(index), labels, source));
      }
      sources.add(0, new Ours("Paper", printed.subList(labels, printed.size())));
      for (Ours source : sources) {
        List<Cell> row = Lists.concat(printed.subList(0, labels), source.cells);
        if (row.size() != headings.size()) {
          throw new IllegalArgumentException("A row does not fit '" + title + "'");
        }
        row.add(labels, Cell.text(source.source));
        all.add(row);
      }
    }
    List<String> columns = new ArrayList<>(headings);
    columns.add(labels, "Source");
    TableBuilder<List<Cell>> table = TableBuilder.of(title, all);
    for (int index = 0; index < columns.size(); index++) {
      int column = index;
      Matcher unit = UNIT.matcher(columns.get(column));
      String heading = unit.matches() ? unit.group(1) : columns.get(column);
      table.cells(heading, unit.matches() ? unit.group(2) : "", row -> row.get(column));
      if (unit.matches() && heading.equals("p99")) {
        table.showing(Column.Term.P99);
      }
    }
    return new Beside(table.build(), pairs);
  }

  private List<Pair> pairs(List<String> row, int labels, Ours ours) {
    List<Pair> pairs = new ArrayList<>();
    for (int i = labels; i < row.size(); i++) {
      double published = Cell.printed(row.get(i)).value();
      double measured = ours.cells.get(i - labels).value();
      if (!Double.isNaN(published) || !Double.isNaN(measured)) {
        pairs.add(
            new Pair(
                String.join(", ", row.subList(0, labels)),
                headings.get(i),
                row.get(i),
                published,
                ours.source,
                measured));
      }
    }
    return pairs;
  }
}
