package rsabench.output.document;

import java.util.List;

/** A plain paragraph. */
public record Note(String text) implements Paragraph {
  /** One paragraph, or none without a sentence. */
  public static List<Note> joining(List<String> sentences) {
    return sentences.isEmpty() ? List.of() : List.of(new Note(String.join(" ", sentences)));
  }
}
