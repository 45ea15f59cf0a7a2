package rsabench.output.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A plain paragraph. */
public record Note(String text) implements Paragraph {
  /** One paragraph from the sentences that there are, or none. */
  @SafeVarargs
  public static List<Note> of(Optional<String>... sentences) {
    List<String> present = new ArrayList<>();
    for (Optional<String> sentence : sentences) {
      sentence.ifPresent(present::add);
    }
    return joining(present);
  }

  /** One paragraph, or none without a sentence. */
  public static List<Note> joining(List<String> sentences) {
    return sentences.isEmpty() ? List.of() : List.of(new Note(String.join(" ", sentences)));
  }
}
