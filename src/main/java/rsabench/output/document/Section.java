package rsabench.output.document;

import java.util.ArrayList;
import java.util.List;

/** Blocks under a heading. A document leaves out a section that has none. */
public record Section(String title, List<Block> blocks, boolean isDetail) {
  public Section(String title, List<Block> blocks) {
    this(title, blocks, false);
  }

  /** The same, for a short format to fold away or leave out. */
  public Section asDetail() {
    return new Section(title, blocks, true);
  }

  public Section holding(List<Block> others) {
    return new Section(title, others, isDetail);
  }

  public Section {
    blocks = List.copyOf(blocks);
  }

  public static Section of(String title, Block... blocks) {
    return new Section(title, List.of(blocks));
  }

  /** From parts of which any may be empty, for lack of data. */
  @SafeVarargs
  public static Section of(
      String title, List<? extends Block> first, List<? extends Block>... more) {
    List<Block> blocks = new ArrayList<>(first);
    for (List<? extends Block> part : more) {
      blocks.addAll(part);
    }
    return new Section(title, blocks);
  }

  public static Section ofNotes(String title, List<String> paragraphs) {
    return of(title, paragraphs.stream().map(Note::new).toList());
  }

  /** With a closing note, unless there is nothing to explain. */
  public Section explainedBy(String note) {
    return blocks.isEmpty() ? this : holding(of(title, blocks, List.of(new Note(note))).blocks);
  }

  /** Whether its first table's title says all that its own does. */
  public boolean isNamedByTable() {
    return blocks.stream()
        .dropWhile(Figure.class::isInstance)
        .findFirst()
        .filter(first -> first instanceof Table table && table.title().startsWith(title + ":"))
        .isPresent();
  }

  public List<Table> tables() {
    return blocks.stream().filter(Table.class::isInstance).map(Table.class::cast).toList();
  }

  public List<Figure> figures() {
    return blocks.stream().filter(Figure.class::isInstance).map(Figure.class::cast).toList();
  }
}
