package rsabench.analysis.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import rsabench.output.document.Block;
import rsabench.output.document.Column;
import rsabench.output.document.Document;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Paragraph;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.CaseId;
import rsabench.results.Catalog;

/** Spells out each provider where a report first names it. */
public final class ProviderMentions {
  private final List<Catalog.Provider> unexplained = new ArrayList<>(Catalog.BUNDLED.providers());

  private ProviderMentions() {}

  /** In somebody else's benchmarks the same letters may mean anything, so those are left alone. */
  public static Document spelledOut(Document document, Stream<CaseId> cases) {
    return cases.anyMatch(Catalog.BUNDLED::has) ? spelledOut(document) : document;
  }

  public static Document spelledOut(Document document) {
    ProviderMentions mentions = new ProviderMentions();
    String title = mentions.inFull(document.title());
    List<Section> sections = document.sections().stream().map(mentions::explained).toList();
    return new Document(
        title, document.opening(), sections, document.warnings(), document.export());
  }

  private String inFull(String sentences) {
    String text = sentences;
    for (Catalog.Provider provider : List.copyOf(unexplained)) {
      String longer =
          text.replaceFirst(
              "(?<= (?:on|with|than|against|and|or) )" + provider.label() + "(?=[,.;:]| [a-z])",
              provider.inFull());
      if (!longer.equals(text)) {
        unexplained.remove(provider);
      }
      text = longer;
    }
    return text;
  }

  private Block reworded(Block block) {
    if (block instanceof Figure figure) {
      return ChartBuilder.reworded(figure, ProviderMentions::inChart);
    }
    return block instanceof Note note ? new Note(inFull(note.text())) : block;
  }

  private static String inChart(String label) {
    String text = label;
    for (Catalog.Provider provider : Catalog.BUNDLED.providers()) {
      text = text.replaceAll("\\b" + provider.label() + "\\b", provider.inChart());
    }
    return text;
  }

  private Section explained(Section section) {
    List<Block> blocks = new ArrayList<>();
    for (Block block : section.blocks()) {
      blocks.add(reworded(block));
      List<String> texts = texts(block);
      List<Catalog.Provider> named =
          unexplained.stream().filter(provider -> texts.stream().anyMatch(provider::isIn)).toList();
      named.forEach(unexplained::remove);
      if (!named.isEmpty()) {
        String definitions =
            String.join(" ", named.stream().map(Catalog.Provider::definition).toList());
        // Before a table or a chart, but never before the sentence that answers the question.
        blocks.add(blocks.size() - (block instanceof Paragraph ? 0 : 1), new Note(definitions));
      }
    }
    return section.holding(blocks);
  }

  private static List<String> texts(Block block) {
    List<String> texts = new ArrayList<>();
    if (block instanceof Table table) {
      texts.add(table.title());
      for (Column column : table.columns()) {
        texts.add(column.heading());
        column.cells().forEach(cell -> texts.add(cell.text()));
      }
    } else if (block instanceof Figure figure) {
      figure.series().forEach(series -> texts.add(series.provider()));
    } else if (block instanceof Paragraph paragraph) {
      texts.add(paragraph.text());
    }
    return texts;
  }
}
