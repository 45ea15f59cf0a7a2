package rsabench.output.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.Writer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import rsabench.output.document.Block;
import rsabench.output.document.Cell;
import rsabench.output.document.Column;
import rsabench.output.document.Document;
import rsabench.output.document.Figure;
import rsabench.output.document.Numbers;
import rsabench.output.document.Paragraph;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Texts;

/** One page that needs no other file and no network. The template escapes all but our own SVG. */
final class HtmlFormat {
  /** A shorter table is read at a glance, and gets no filter box. */
  private static final int FILTER_FROM_ROWS = 8;

  private static final int LONGEST_UNWRAPPED = 40;

  private static final Pattern ENDLESS_WORD = Pattern.compile("(?<!\\S)\\S{32}");

  private HtmlFormat() {}

  static void write(Document document, Charts charts, Writer out) throws IOException {
    List<Section> sections = document.sections();
    List<Map<String, Object>> views =
        IntStream.range(0, sections.size())
            .mapToObj(i -> section(sections.get(i), i, charts))
            .toList();
    String script = resource("tables.js") + resource("copy.js") + resource("page.js");
    Mustache.compiler()
        .withEscaper(text -> Escapers.HTML.escape(Texts.visible(text)))
        .emptyStringIsFalse(true)
        .compile(resource("report.html"))
        .execute(
            Map.of(
                "title",
                document.title(),
                "sentence",
                document.opening() == Document.Opening.SENTENCE,
                "sections",
                views,
                "hasContents",
                sections.size() > 1,
                "warnings",
                document.warningTexts(),
                "warningCount",
                document.warnings().isEmpty()
                    ? ""
                    : Numbers.counted(document.warnings().size(), "warning"),
                "style",
                verbatim(resource("report.css")),
                "script",
                verbatim(script),
                "scriptHash",
                verbatim(sha256(script))),
            out);
  }

  private static Map<String, Object> section(Section section, int index, Charts charts) {
    List<Map<String, Object>> blocks = new ArrayList<>();
    for (Block block : section.blocks()) {
      if (block instanceof Paragraph note) {
        blocks.add(block("note", note.text()));
      } else if (block instanceof Table table) {
        blocks.add(block("table", table(table)));
      } else if (block instanceof Figure figure) {
        charts
            .of(figure)
            .map(
                chart ->
                    Map.of(
                        "svg",
                        verbatim(chart.svg()),
                        "caption",
                        chart.caption(),
                        "stem",
                        chart.stem()))
            .ifPresent(view -> blocks.add(block("figure", view)));
      }
    }
    // A long benchmark name may break after a dot.
    List<String> titleParts = List.of(section.title().split("(?<=\\.)", -1));
    return Map.of("id", "section-" + (index + 1), "titleParts", titleParts, "blocks", blocks);
  }

  private static Map<String, Object> block(String kind, Object view) {
    Map<String, Object> block =
        new HashMap<>(Map.of("note", false, "table", false, "figure", false));
    block.put(kind, view);
    return block;
  }

  private static Map<String, Object> table(Table table) {
    List<Column> columns = table.columns();
    // Lazily, so that a long table is never in memory twice.
    Iterable<Map<String, Object>> rows =
        () ->
            IntStream.range(0, table.rowCount())
                .mapToObj(
                    row ->
                        Map.<String, Object>of(
                            "cells", columns.stream().map(c -> cell(c, row)).toList()))
                .iterator();
    return Map.of(
        "title",
        table.title(),
        "filter",
        table.rowCount() >= FILTER_FROM_ROWS,
        "columns",
        columns.stream()
            .map(c -> Map.of("heading", c.heading(), "unit", c.unit(), "numeric", c.numeric()))
            .toList(),
        "rows",
        rows);
  }

  private static Map<String, Object> cell(Column column, int row) {
    Cell cell = column.cells().get(row);
    // A ratio's bounds are set quieter than its value.
    int bounds = column.numeric() ? cell.text().indexOf(" (") : -1;
    return Map.of(
        "text", bounds < 0 ? cell.text() : cell.text().substring(0, bounds),
        "bounds", bounds < 0 ? "" : cell.text().substring(bounds + 1),
        "value", Double.isNaN(cell.value()) ? "" : Double.toString(cell.value()),
        "kind", kind(column, cell));
  }

  private static String kind(Column column, Cell cell) {
    if (cell.tone() != null) {
      return "verdict " + cell.tone().name().toLowerCase(Locale.ROOT);
    }
    String kind = cell.text().length() > LONGEST_UNWRAPPED ? "long" : "";
    // Only a word that could never fit may break in the middle.
    return column.numeric()
        ? "number"
        : ENDLESS_WORD.matcher(cell.text()).find() ? "long endless" : kind;
  }

  /** Our own markup, which the template takes as it is. */
  private static Mustache.Lambda verbatim(String markup) {
    return (unused, out) -> out.write(markup);
  }

  private static String resource(String name) throws IOException {
    // A browser hashes a script with its line ends as LF, whatever the checkout had.
    return IOUtils.resourceToString("/rsabench/output/render/" + name, UTF_8).replace("\r\n", "\n");
  }

  private static String sha256(String text) {
    try {
      return Base64.getEncoder()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }
}
