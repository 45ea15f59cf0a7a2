package rsabench.output.render;

import static java.util.Objects.requireNonNull;
import static rsabench.output.render.Templates.read;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import rsabench.output.document.Block;
import rsabench.output.document.Cell;
import rsabench.output.document.Column;
import rsabench.output.document.Document;
import rsabench.output.document.Figure;
import rsabench.output.document.FlameGraph;
import rsabench.output.document.Highlights;
import rsabench.output.document.Link;
import rsabench.output.document.Numbers;
import rsabench.output.document.Paragraph;
import rsabench.output.document.Section;
import rsabench.output.document.Table;

/** One page that needs no other file and no network. The template escapes all but our own SVG. */
final class HtmlFormat {
  /** A shorter table is read at a glance, and gets no filter box. */
  private static final int FILTER_FROM_ROWS = 8;

  private static final int LONGEST_UNWRAPPED = 40;

  private static final Pattern ENDLESS_WORD = Pattern.compile("(?<!\\S)\\S{32}");

  private HtmlFormat() {}

  static void write(Document document, Charts charts, Writer out) {
    List<Object> sections = new ArrayList<>();
    Map<Block, FlamePage> flames = new LinkedHashMap<>();
    document.blocks(FlameGraph.class).forEach(graph -> flames.put(graph, FlamePage.of(graph)));
    for (Section section : document.shownSections()) {
      List<Object> blocks = new ArrayList<>();
      section.blocks().forEach(block -> blocks.add(block(block, charts, flames)));
      // A long benchmark name may break after a dot.
      List<String> titleParts = List.of(section.title().split("(?<=\\.)", -1));
      sections.add(Map.of("titleParts", titleParts, "blocks", blocks));
    }
    int warnings = document.closingWarnings().size();
    String script = read("tables.js") + read("copy.js") + read("page.js");
    Map<String, Object> page = new HashMap<>();
    page.put("title", document.title());
    page.put("sentence", document.opening() != Document.Opening.HEADING);
    page.put("sections", sections);
    page.put("hasContents", sections.size() > 1);
    page.put("warnings", document.closingWarnings());
    page.put("warningCount", warnings == 0 ? "" : Numbers.counted(warnings, "warning"));
    page.put("style", verbatim(read("report.css")));
    page.put("script", verbatim(script));
    String hashes =
        Stream.concat(
                Stream.of(script),
                flames.values().stream().flatMap(each -> each.scripts().stream()))
            .map(
                each ->
                    "'sha256-" + Base64.getEncoder().encodeToString(DigestUtils.sha256(each)) + "'")
            .distinct()
            .collect(Collectors.joining(" "));
    page.put("scriptHashes", verbatim(hashes));
    Templates.html("report.html").execute(page, out);
  }

  private static Object block(Block block, Charts charts, Map<Block, FlamePage> flames) {
    Map<String, Object> kinds = new HashMap<>();
    if (block instanceof Paragraph note) {
      kinds.put("note", note.text());
    } else if (block instanceof Highlights highlights) {
      kinds.put("highlights", highlights);
    } else if (block instanceof Table table) {
      kinds.put("table", table(table, charts));
    } else if (block instanceof Figure figure) {
      charts.of(figure).ifPresent(chart -> kinds.put("figure", figure(chart)));
    } else if (block instanceof FlameGraph graph) {
      FlamePage page = requireNonNull(flames.get(graph));
      kinds.put(
          "flame",
          Map.of("title", graph.title(), "html", attribute(page.html()), "height", page.height()));
    }
    return kinds;
  }

  private static Object figure(Charts.Chart chart) {
    return Map.of("svg", verbatim(chart.svg()), "caption", chart.caption(), "stem", chart.stem());
  }

  private static Object table(Table table, Charts charts) {
    List<Column> columns = table.columns();
    IntFunction<Object> row =
        i -> Map.of("cells", columns.stream().map(column -> cell(column, i, charts)).toList());
    // Lazily, so that a long table is never in memory twice.
    Iterable<Object> rows = () -> IntStream.range(0, table.rowCount()).mapToObj(row).iterator();
    boolean filter = table.rowCount() >= FILTER_FROM_ROWS;
    return Map.of(
        "title",
        table.title(),
        "filter",
        filter,
        "columns",
        columns,
        "rows",
        rows,
        "latex",
        attribute(new LatexTable(table).floating("")));
  }

  private static Object cell(Column column, int row, Charts charts) {
    Cell cell = column.cells().get(row);
    return Map.of(
        "text", column.numeric() ? cell.main() : cell.text(),
        "aside", column.numeric() ? cell.aside() : "",
        "value", Double.isNaN(cell.value()) ? "" : Double.toString(cell.value()),
        "kind", kind(column, cell),
        "href", href(cell.link(), charts));
  }

  private static String href(@Nullable Link link, Charts charts) {
    if (link instanceof Link.ToFigure figure) {
      return charts.named(figure.name()).map(chart -> "#chart-" + chart.stem()).orElse("");
    }
    return link instanceof Link.ToWeb web ? web.address() : "";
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

  /** A text of several lines, whose line ends the template would spell out. */
  private static Mustache.Lambda attribute(String text) {
    return verbatim(Escapers.HTML.escape(text));
  }

  /** Our own markup, which the template takes as it is. */
  private static Mustache.Lambda verbatim(String markup) {
    return (unused, out) -> out.write(markup);
  }
}
