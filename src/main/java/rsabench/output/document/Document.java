package rsabench.output.document;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The result of a command.
 *
 * @param sections the answer comes first
 * @param export the same result for programs, built only if a format asks for it
 */
public record Document(
    String title,
    Opening opening,
    List<Section> sections,
    List<Warning> warnings,
    Supplier<Export> export) {
  public Document {
    sections = sections.stream().filter(section -> !section.blocks().isEmpty()).toList();
    warnings = List.copyOf(warnings);
    export = export instanceof Once ? export : new Once(export);
  }

  public Document(
      String title, List<Section> sections, List<Warning> warnings, Supplier<Export> export) {
    this(title, Opening.HEADING, sections, warnings, export);
  }

  /** What the title is. A pull request's summary wants a sentence, and no large type. */
  public enum Opening {
    HEADING,
    SENTENCE,
    /** A sentence, of a document whose Markdown is a pull request's comment. */
    COMMENT
  }

  /** Several formats need the export, which takes seconds for a large report. */
  private static final class Once implements Supplier<Export> {
    private final Supplier<Export> make;
    private @Nullable Export made;

    Once(Supplier<Export> make) {
      this.make = make;
    }

    @Override
    public Export get() {
      if (made == null) {
        made = make.get();
      }
      return made;
    }
  }

  public List<String> warningTexts() {
    return warnings.stream().map(Warning::text).toList();
  }

  /** As a reader gets them: the warnings that change the answer follow its first block. */
  public List<Section> shownSections() {
    List<Block> leading = new ArrayList<>();
    for (Warning warning : warnings) {
      if (warning.kind().leads()) {
        leading.add(new Note(warning.text()));
      }
    }
    if (sections.isEmpty() || leading.isEmpty()) {
      return sections;
    }
    List<Block> blocks = new ArrayList<>(sections.get(0).blocks());
    int first = blocks.get(0) instanceof Highlights ? 1 : 0;
    blocks.addAll(
        first < blocks.size() && blocks.get(first) instanceof Paragraph ? first + 1 : first,
        leading);
    List<Section> shown = new ArrayList<>(sections);
    shown.set(0, sections.get(0).holding(blocks));
    return shown;
  }

  /** The other warnings, which a reader gets at the end. */
  public List<String> closingWarnings() {
    return warnings.stream()
        .filter(warning -> sections.isEmpty() || !warning.kind().leads())
        .map(Warning::text)
        .toList();
  }

  public <T extends Block> List<T> blocks(Class<T> kind) {
    return sections.stream()
        .flatMap(section -> section.blocks().stream())
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }
}
