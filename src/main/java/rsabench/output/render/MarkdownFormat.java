package rsabench.output.render;

import static rsabench.text.Sentences.say;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.output.document.Block;
import rsabench.output.document.Cell;
import rsabench.output.document.Document;
import rsabench.output.document.Figure;
import rsabench.output.document.Link;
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

  /** GitHub takes 65,536 characters, of which the Action needs a few. */
  private static final int LONGEST_COMMENT = 65_000;

  private final StringBuilder out = new StringBuilder();

  private final int mostRows;

  private MarkdownFormat(int mostRows) {
    this.mostRows = mostRows;
  }

  static String of(Document document, Charts charts) {
    boolean comment = document.opening() == Document.Opening.COMMENT;
    String text = new MarkdownFormat(Integer.MAX_VALUE).write(document, charts);
    for (int rows = 256; comment && text.length() > LONGEST_COMMENT && rows > 0; rows /= 2) {
      text = new MarkdownFormat(rows).write(document, charts);
    }
    return text;
  }

  private String write(Document document, Charts charts) {
    boolean heading = document.opening() == Document.Opening.HEADING;
    boolean comment = document.opening() == Document.Opening.COMMENT;
    paragraph(heading ? "# " + escape(document.title()) : "**" + escape(document.title()) + "**");
    boolean folded = false;
    for (Section section : document.shownSections()) {
      if (comment && section.isDetail() && !folded) {
        paragraph("<details><summary>The other cases, warnings and the set-up</summary>");
        folded = true;
      }
      section(section, charts);
    }
    if (!document.closingWarnings().isEmpty()) {
      paragraph("## Warnings");
      document
          .closingWarnings()
          .forEach(warning -> out.append("- ").append(escape(warning)).append('\n'));
    }
    return out.toString().stripTrailing() + (folded ? "\n\n</details>\n" : "\n");
  }

  private void section(Section section, Charts charts) {
    paragraph("## " + escape(section.title()));
    // With its table and its graph, a slower case's explanation is three blocks.
    for (Block block : section.blocks().stream().limit(3L * mostRows).toList()) {
      if (block instanceof Paragraph note) {
        paragraph(escape(note.text()));
      } else if (block instanceof Table table) {
        table(table);
      } else if (block instanceof Figure figure) {
        charts.of(figure).ifPresent(chart -> figure(figure, chart));
      }
    }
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
    for (int i = 0; i < Math.min(mostRows, table.rowCount()); i++) {
      row(table.row(i).stream().map(MarkdownFormat::cell));
    }
    out.append('\n');
    if (table.rowCount() > mostRows) {
      paragraph(say("report/more-rows", table.rowCount() - mostRows));
    }
  }

  private static String cell(Cell cell) {
    return cell.link() instanceof Link.ToWeb web
        ? "["
            + escape(cell.text())
            + "]("
            + web.address().replaceAll("[\\\\()<>|`]", "\\\\$0")
            + ")"
        : escape(cell.text());
  }

  private void row(Stream<String> cells) {
    out.append(cells.collect(Collectors.joining(" | ", "| ", " |\n")));
  }

  private static String escape(String text) {
    return MARKUP.matcher(Texts.visible(text).strip()).replaceAll("\\\\$0");
  }
}
