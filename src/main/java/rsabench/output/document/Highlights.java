package rsabench.output.document;

import java.util.List;

/** An answer as a few labelled figures. Only the page shows them, so the text must say the same. */
public record Highlights(List<Item> items) implements Block {
  public record Item(String label, String value, String remark) {}

  public Highlights {
    items = List.copyOf(items);
  }
}
