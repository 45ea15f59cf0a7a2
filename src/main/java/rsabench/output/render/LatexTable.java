package rsabench.output.render;

import com.samskivert.mustache.Template;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import rsabench.output.document.Cell;
import rsabench.output.document.Column;
import rsabench.output.document.Table;
import rsabench.output.document.Texts;

/** One table with booktabs. It shrinks to the width of the text, and parts to fit a page. */
record LatexTable(Table table) {
  /** A float cannot break across pages. */
  private static final int LINES_A_PAGE = 42;

  /** Widths are in characters. A page holds about this many, and a column half of them. */
  private static final int PAGE_WIDTH = 112;

  private static final int NARROWEST_TEXT = 36;
  private static final int NARROWEST_HEADING = 11;
  private static final int GAP = 3;
  private static final double EM_A_CHARACTER = 0.5;

  private static final Template TEMPLATE = Templates.latex("table.tex");

  /** Where it stands in the source. */
  String inPlace() {
    return floats("table", "H", "");
  }

  /** As a journal places it: across both columns if it is wide. */
  String floating(String label) {
    return width(widths()) > PAGE_WIDTH / 2
        ? floats("table*", "tp", label)
        : floats("table", "htbp", label);
  }

  private String floats(String environment, String placement, String label) {
    List<Integer> widths = widths();
    List<Column> columns = table.columns();
    Map<String, Object> values =
        new HashMap<>(Map.of("environment", environment, "placement", placement, "label", label));
    values.put("title", LatexText.breakable(table.title()));
    values.put(
        "alignments", columns.stream().map(LatexTable::alignment).collect(Collectors.joining()));
    values.put("headings", row(i -> heading(columns.get(i), widths.get(i))));
    values.put("pages", pages(widths).stream().map(rows -> Map.of("rows", rows)).toList());
    return TEMPLATE.execute(values);
  }

  /** The widest columns of text are narrowed until the table fits, as far as stays readable. */
  private List<Integer> widths() {
    List<Integer> widths = new ArrayList<>();
    for (Column column : table.columns()) {
      int heading = Math.min(NARROWEST_HEADING, column.heading().length());
      IntStream lengths = column.cells().stream().mapToInt(cell -> cell.text().length());
      widths.add(lengths.reduce(heading, Math::max));
    }
    for (int most = PAGE_WIDTH; most >= NARROWEST_TEXT && width(widths) > PAGE_WIDTH; most--) {
      int cap = most;
      widths.replaceAll(each -> Math.min(cap, each));
    }
    return widths;
  }

  private static int width(List<Integer> widths) {
    return widths.stream().mapToInt(each -> each + GAP).sum();
  }

  /** The rows of each page. */
  private List<List<String>> pages(List<Integer> widths) {
    List<List<String>> pages = new ArrayList<>();
    int used = 0;
    for (int row = 0; row < table.rowCount(); row++) {
      List<String> texts = table.row(row).stream().map(Cell::text).toList();
      int lines = 1;
      for (int i = 0; i < widths.size(); i++) {
        lines = Math.max(lines, 1 + (texts.get(i).length() - 1) / Math.max(1, widths.get(i)));
      }
      if (pages.isEmpty() || used + lines > LINES_A_PAGE) {
        pages.add(new ArrayList<>());
        used = 0;
      }
      pages.get(pages.size() - 1).add(row(i -> cell(texts.get(i), widths.get(i))));
      used += lines;
    }
    return pages;
  }

  private static String alignment(Column column) {
    return column.numeric() ? "r" : "l";
  }

  private String row(IntFunction<String> cell) {
    List<String> cells = IntStream.range(0, table.columns().size()).mapToObj(cell).toList();
    return guarded(String.join(" & ", cells));
  }

  private static String heading(Column column, int width) {
    String fitting = "\\S.{0," + (Math.max(width, NARROWEST_HEADING) - 1) + "}(?= |$)|\\S+";
    Matcher line = Pattern.compile(fitting).matcher(Texts.visible(column.heading()));
    List<String> lines = new ArrayList<>(line.results().map(MatchResult::group).toList());
    if (!column.unit().isEmpty()) {
      lines.add("(" + column.unit() + ")");
    }
    lines.replaceAll(each -> guarded(LatexText.escape(each)));
    String text = String.join("\\\\", lines);
    return lines.size() < 2
        ? text
        : "\\begin{tabular}[b]{@{}" + alignment(column) + "@{}}" + text + "\\end{tabular}";
  }

  private static String cell(String text, int width) {
    if (text.length() <= width) {
      return LatexText.escape(text);
    }
    String box = "\\parbox[t]{" + width * EM_A_CHARACTER + "em}";
    return box + "{\\raggedright\\hspace{0pt}" + LatexText.breakable(text) + "\\strut}";
  }

  /** After the end of a row or a rule, LaTeX would take either character for an option. */
  private static String guarded(String line) {
    return line.matches("(?s)\\s*[\\[*].*") ? "{}" + line : line;
  }
}
