package rsabench.output.render;

import static rsabench.output.render.LatexText.breakable;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rsabench.output.document.Block;
import rsabench.output.document.Document;
import rsabench.output.document.Figure;
import rsabench.output.document.Paragraph;
import rsabench.output.document.Table;

/** A document as LaTeX with booktabs: its tables in one file, or a folder of a paper's parts. */
final class LatexFormat {
  /** LaTeX can hold back only so many floats. */
  private static final int FLOATS_AT_ONCE = 12;

  private final Map<String, String> files = new LinkedHashMap<>();
  private final List<Map<String, Object>> floats = new ArrayList<>();

  private LatexFormat() {}

  /** A file that compiles alone and can also be {@code \input}. */
  static String tables(Document document) {
    List<String> tables =
        document.blocks(Table.class).stream().map(each -> new LatexTable(each).inPlace()).toList();
    return Templates.latex("tables.tex")
        .execute(Map.of("tables", tables, "warnings", warnings(document)));
  }

  /** The text of each part, and of a sample article that uses them all, by the file's name. */
  static Map<String, String> folder(Document document, Charts charts) {
    LatexFormat folder = new LatexFormat();
    for (Paragraph each : document.blocks(Paragraph.Methods.class)) {
      folder.append("methods.tex", breakable(each.text()) + "\n");
    }
    FileStems stems = new FileStems();
    for (Block block : document.blocks(Block.class)) {
      if (block instanceof Table table && table.rowCount() > 0) {
        String stem = stems.next(table.name(), "table");
        folder.addFloat(true, stem, new LatexTable(table).floating("tab:" + stem));
      } else if (block instanceof Figure figure) {
        charts.of(figure).ifPresent(chart -> folder.addFigure(figure, chart));
      }
    }
    for (Paragraph.Citation each : document.blocks(Paragraph.Citation.class)) {
      folder.append("references.bib", each.bibtex());
    }
    Map<String, Object> article = new HashMap<>();
    article.put("methods", folder.files.containsKey("methods.tex"));
    article.put("references", folder.files.containsKey("references.bib"));
    article.put("floats", folder.floats);
    article.put("title", breakable(document.title()));
    article.put("charts", ReportFiles.CHARTS);
    article.put("warnings", warnings(document));
    folder.files.put("sample-article.tex", Templates.latex("article.tex").execute(article));
    return folder.files;
  }

  private void append(String name, String paragraph) {
    files.merge(name, paragraph, (text, more) -> text + "\n" + more);
  }

  private void addFigure(Figure figure, Charts.Chart chart) {
    Map<String, String> values =
        Map.of("stem", chart.stem(), "caption", breakable(figure.title() + ". " + chart.caption()));
    addFloat(false, chart.stem(), Templates.latex("figure.tex").execute(values));
  }

  private void addFloat(boolean table, String stem, String content) {
    String name = (table ? "tables/" : "figures/") + stem;
    String file = breakable(name + ".tex");
    boolean endsPage = (floats.size() + 1) % FLOATS_AT_ONCE == 0;
    files.put(name + ".tex", content);
    floats.add(
        Map.of("table", table, "stem", stem, "name", name, "fileName", file, "endsPage", endsPage));
  }

  private static List<String> warnings(Document document) {
    return document.warningTexts().stream().map(LatexText::breakable).toList();
  }
}
