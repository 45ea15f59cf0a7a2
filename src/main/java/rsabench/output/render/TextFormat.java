package rsabench.output.render;

import java.util.ArrayList;
import java.util.List;
import rsabench.output.document.Block;
import rsabench.output.document.Column;
import rsabench.output.document.Document;
import rsabench.output.document.Paragraph;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Texts;

/** Aligned columns for a terminal or a log. */
final class TextFormat {
  private static final int PAGE_WIDTH = 100;
  private static final String GAP = "  ";

  /** One enormous value must not pad every other row to its length. */
  private static final int WIDEST_PADDING = 120;

  private final StringBuilder out = new StringBuilder();

  private final boolean brief;

  private TextFormat(boolean brief) {
    this.brief = brief;
  }

  /** Brief text leaves out the details, and is set closer. */
  static String of(Document document, boolean brief) {
    TextFormat text = new TextFormat(brief);
    text.heading(document.title(), "=");
    for (Section section : document.shownSections()) {
      if (!brief || !section.isDetail()) {
        text.section(section);
      }
    }
    if (!document.closingWarnings().isEmpty()) {
      text.heading("Warnings", "-");
      document.closingWarnings().forEach(warning -> text.paragraph("Warning: " + warning));
    }
    return text.out.toString().stripTrailing() + "\n";
  }

  private void section(Section section) {
    if (!brief || !section.isNamedByTable()) {
      heading(section.title(), "-");
    }
    for (Block block : section.blocks()) {
      if (block instanceof Paragraph note) {
        paragraph(note.text());
      } else if (block instanceof Table table) {
        table(table);
      }
    }
  }

  private void heading(String title, String rule) {
    String line = plain(title);
    out.append(line + "\n" + rule.repeat(Math.min(width(line), PAGE_WIDTH)) + "\n\n");
  }

  private void paragraph(String text) {
    int column = 0;
    for (String word : plain(text).split(" ", -1)) {
      if (column > 0) {
        boolean fits = column + 1 + width(word) <= PAGE_WIDTH;
        out.append(fits ? ' ' : '\n');
        column = fits ? column + 1 : 0;
      }
      out.append(word);
      column += width(word);
    }
    out.append("\n\n");
  }

  private void table(Table table) {
    boolean units = table.columns().stream().anyMatch(column -> !column.unit().isEmpty());
    List<List<String>> columns =
        table.columns().stream().map(column -> lines(column, units)).toList();
    out.append(plain(table.title())).append(brief ? "\n" : "\n\n");
    for (int line = 0; line < columns.get(0).size(); line++) {
      StringBuilder row = new StringBuilder();
      for (List<String> column : columns) {
        row.append(GAP).append(column.get(line));
      }
      out.append(row.toString().stripTrailing()).append('\n');
    }
    out.append('\n');
  }

  /** Heading, unit, rule and cells, all of one width. */
  private static List<String> lines(Column column, boolean units) {
    List<String> lines = new ArrayList<>(List.of(plain(column.heading())));
    if (units) {
      lines.add(column.unit().isEmpty() ? "" : "(" + plain(column.unit()) + ")");
    }
    int ruleAt = lines.size();
    column.cells().forEach(cell -> lines.add(plain(cell.text())));
    int width =
        Math.min(WIDEST_PADDING, lines.stream().mapToInt(TextFormat::width).max().orElse(0));
    lines.add(ruleAt, "-".repeat(width));
    for (int i = 0; i < lines.size(); i++) {
      String padding = " ".repeat(Math.max(0, width - width(lines.get(i))));
      lines.set(i, column.numeric() ? padding + lines.get(i) : lines.get(i) + padding);
    }
    return lines;
  }

  private static String plain(String text) {
    // Not every console can show the micro sign, and JMH spells it so too.
    return Texts.visible(text).replace("µs", "us");
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
  }
}
