package rsabench.output.render;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
    List<List<Integer>> parts = parts(widths);
    StringBuilder out = new StringBuilder();
    for (int part = 0; part < parts.size(); part++) {
      out.append("\\begin{" + environment + "}[" + placement + "]\n\\centering\n")
          .append(part == 0 ? "" : "\\addtocounter{table}{-1}\n")
          .append(
              "\\caption{"
                  + LatexText.breakable(table.title())
                  + (part == 0 ? "}\n" : " (continued)}\n"))
          .append(part > 0 || label.isEmpty() ? "" : "\\label{" + label + "}\n")
          .append(
              "\\smallskip\\small\n"
                  + "\\r"
                  + "esizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n")
          .append(
              table.columns().stream()
                  .map(column -> column.numeric() ? "r" : "l")
                  .collect(Collectors.joining("", "\\begin{tabular}{", "}\n\\toprule\n")))
          .append(row(i -> heading(table.columns().get(i), widths.get(i))))
          .append("\\midrule\n");
      parts.get(part).forEach(row -> out.append(row(i -> cell(text(row, i), widths.get(i)))));
      out.append("\\bottomrule\n\\end{tabular}}\n\\end{" + environment + "}\n");
    }
    return out.toString();
  }

  /** The widest columns of text are narrowed until the table fits, as far as stays readable. */
  private List<Integer> widths() {
    List<Integer> natural =
        table.columns().stream()
            .map(
                column ->
                    column.cells().stream()
                        .mapToInt(cell -> cell.text().length())
                        .reduce(Math.min(NARROWEST_HEADING, column.heading().length()), Math::max))
            .toList();
    IntFunction<List<Integer>> capped =
        most -> natural.stream().map(each -> Math.min(most, each)).toList();
    return IntStream.iterate(PAGE_WIDTH, most -> most > NARROWEST_TEXT, most -> most - 1)
        .mapToObj(capped)
        .filter(widths -> width(widths) <= PAGE_WIDTH)
        .findFirst()
        .orElseGet(() -> capped.apply(NARROWEST_TEXT));
  }

  private static int width(List<Integer> widths) {
    return widths.stream().mapToInt(each -> each + GAP).sum();
  }

  /** The rows of each page. */
  private List<List<Integer>> parts(List<Integer> widths) {
    List<List<Integer>> parts = new ArrayList<>();
    int used = 0;
    for (int row = 0; row < table.rowCount(); row++) {
      int lines = 1;
      for (int i = 0; i < widths.size(); i++) {
        lines = Math.max(lines, 1 + (text(row, i).length() - 1) / Math.max(1, widths.get(i)));
      }
      if (parts.isEmpty() || used + lines > LINES_A_PAGE) {
        parts.add(new ArrayList<>());
        used = 0;
      }
      parts.get(parts.size() - 1).add(row);
      used += lines;
    }
    return parts;
  }

  private String text(int row, int column) {
    return table.columns().get(column).cells().get(row).text();
  }

  private String row(IntFunction<String> cell) {
    return guarded(
        IntStream.range(0, table.columns().size())
            .mapToObj(cell)
            .collect(Collectors.joining(" & ", "", " \\\\\n")));
  }

  private static String heading(Column column, int width) {
    List<String> lines =
        new ArrayList<>(
            Pattern.compile("\\S.{0," + (Math.max(width, NARROWEST_HEADING) - 1) + "}(?= |$)|\\S+")
                .matcher(Texts.visible(column.heading()))
                .results()
                .map(MatchResult::group)
                .toList());
    if (!column.unit().isEmpty()) {
      lines.add("(" + column.unit() + ")");
    }
    lines.replaceAll(line -> guarded(LatexText.escape(line)));
    return lines.size() < 2
        ? String.join("", lines)
        : "\\begin{tabular}[b]{@{}"
            + (column.numeric() ? "r" : "l")
            + "@{}}"
            + String.join("\\\\", lines)
            + "\\end{tabular}";
  }

  private static String cell(String text, int width) {
    return text.length() <= width
        ? LatexText.escape(text)
        : "\\parbox[t]{"
            + width * EM_A_CHARACTER
            + "em}{\\raggedright\\hspace{0pt}"
            + LatexText.breakable(text)
            + "\\strut}";
  }

  /** After the end of a row or a rule, LaTeX would take either character for an option. */
  private static String guarded(String line) {
    return line.matches("(?s)\\s*[\\[*].*") ? "{}" + line : line;
  }
}
