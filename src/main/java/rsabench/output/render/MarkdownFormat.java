package rsabench.output.render;
import rsabench.output.document.Link;

import rsabench.output.document.Cell;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.output.document.Block;
import rsabench.output.document.Document;
import rsabench.output.document.Figure;
import rsabench.output.document.Paragraph;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Texts;

/** Markdown with tables, as GitHub renders it. */
final class MarkdownFormat {
  /** Inline markup, GitHub's maths, mentions and bare links, and what would start a block. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "[\\\\`*_\\[\\]<>|&~$#@]|:(?=\\S)|(?<=www)\\.|^[-+](?!\\d)|(?<=^\\d{1,9})[.)](?= |$)");

  private final StringBuilder out = new StringBuilder();

  private MarkdownFormat() {}

  static String of(Document document, Charts charts) {
    MarkdownFormat page = new MarkdownFormat();
    boolean summary = document.opening() == Document.Opening.SENTENCE;
    page.paragraph(
        summary ? "**" + escape(document.title()) + "**" : "# " + escape(document.title()));
    for (Section section : document.shownSections()) {
      page.paragraph("## " + escape(section.title()));
      for (Block block : section.blocks()) {
        if (block instanceof Paragraph note) {
          page.paragraph(escape(note.text()));
        } else if (block instanceof Table table) {
          page.table(table);
        } else if (block instanceof Figure figure) {
          charts.of(figure).ifPresent(chart -> page.figure(figure, chart));
        }
      }
    }
    if (!document.closingWarnings().isEmpty()) {
      page.paragraph("## Warnings");
      document
          .closingWarnings()
          .forEach(warning -> page.out.append("- ").append(escape(warning)).append('\n'));
    }
    return page.out.toString().stripTrailing() + "\n";
  }

  private void paragraph(String markdown) {
    out.append(markdown).append("\n\n");
  }

  private void figure(Figure figure, Charts.Chart chart) {
    paragraph(
        "![" + escape(figure.title()) + "](" + ReportFiles.CHARTS + "/" + chart.stem() + ".png)");
    paragraph(escape(chart.caption()));
  }

  private void table(Table table) {
    paragraph("**" + escape(table.title()) + "**");
    row(table.columns().stream().map(column -> escape(column.headingWithUnit())));
    row(table.columns().stream().map(column -> column.numeric() ? "---:" : ":---"));
    for (int i = 0; i < table.rowCount(); i++) {
      row(table.row(i).stream().map(MarkdownFormat::cell));
    }
    out.append('\n');
  }

  private static String cell(Cell cell) {
    return cell.link() instanceof Link.ToWeb web
        ? "[" + escape(cell.text()) + "](" + web.address().replaceAll("[\\\\()<>|`]", "\\\\$0") + ")"
        : escape(cell.text());
  }

  private void row(Stream<String> cells) {
    out.append(cells.collect(Collectors.joining(" | ", "| ", " |\n")));
  }

  private static String escape(String text) {
    return MARKUP.matcher(Texts.visible(text).strip()).replaceAll("\\\\$0");
  }
}
