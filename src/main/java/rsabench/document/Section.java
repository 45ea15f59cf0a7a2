package rsabench.document;

import java.util.List;

/** Blocks under a heading. */
public record Section(String title, List<Block> blocks) {
  public Section {
    blocks = List.copyOf(blocks);
  }

  public static Section of(String title, Block... blocks) {
    return new Section(title, List.of(blocks));
  }

  public List<Figure> figures() {
    return blocks.stream().filter(Figure.class::isInstance).map(Figure.class::cast).toList();
  }
}
