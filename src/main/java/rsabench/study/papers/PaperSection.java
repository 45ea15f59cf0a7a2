package rsabench.study.papers;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.TableBuilder;
import rsabench.output.document.Block;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Paragraph;
import rsabench.output.document.Section;
import rsabench.output.document.Table;

/** Collects a section on a paper. Each table and figure names the paper in its caption. */
final class PaperSection {
  private final Paper paper;
  private final List<Block> blocks = new ArrayList<>();

  private final List<Map<String, Object>> published = new ArrayList<>();

  PaperSection(Paper paper) {
    this.paper = paper;
  }

  void add(Paragraph paragraph) {
    blocks.add(paragraph);
  }

  void table(Table table) {
    table("", table);
  }

  /** The number is the paper's own, such as "Table 3". */
  void table(String number, Table table) {
    String name = paper.name + " " + numbered(number, table.title());
    blocks.add(TableBuilder.renamed(table, name, caption(number, table.title())));
  }

  void table(String number, PublishedTable.Beside beside) {
    table(number, beside.table());
    for (PublishedTable.Pair pair : beside.pairs()) {
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("paper", paper.name);
      fields.put("table", number);
      fields.put("row", pair.row());
      fields.put("column", pair.column());
      fields.put("printed", pair.printed());
      fields.put("published", pair.published());
      fields.put("source", pair.source());
      fields.put("measured", pair.measured());
      published.add(fields);
    }
  }

  /** Each number of the paper's tables so far, beside ours. */
  List<Map<String, Object>> published() {
    return List.copyOf(published);
  }

  /** Adds a note instead where nothing of the figure is known. */
  void figure(String number, String title, ChartBuilder chart) {
    String name = numbered(number, title);
    String about = say("papers/figure");
    List<Figure> figures = chart.build(paper.name + " " + name, caption(number, title), about);
    blocks.add(figures.isEmpty() ? new Note(name + ": not measured.") : figures.get(0));
  }

  Section build(String topic) {
    return new Section(paper.title() + ": " + topic, blocks);
  }

  /** Such as "Signing (Naderi 2026, Table 3)", which LaTeX can number anew. */
  private String caption(String number, String title) {
    if (number.isEmpty()) {
      return title + " (" + paper.title() + ")";
    }
    String capital = Character.toUpperCase(title.charAt(0)) + title.substring(1);
    return capital + " (" + paper.title() + ", " + number + ")";
  }

  private static String numbered(String number, String title) {
    return number.isEmpty() ? title : number + ": " + title;
  }
}
