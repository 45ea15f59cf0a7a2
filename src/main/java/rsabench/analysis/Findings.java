package rsabench.analysis;

import java.util.List;
import java.util.stream.Stream;
import rsabench.document.Section;

/**
 * What an analysis makes of the cases it was given.
 *
 * @param panels the cases whose statistics its sections show in full
 */
public record Findings(List<Section> sections, List<Panel> panels, List<String> warnings) {
  public Findings {
    sections = List.copyOf(sections);
    panels = List.copyOf(panels);
    warnings = List.copyOf(warnings);
  }

  /** An answer that leaves the cases' own statistics to the report. */
  public static Findings of(List<Section> sections) {
    return new Findings(sections, List.of(), List.of());
  }

  /** With another title on the first section. */
  public Findings openingWith(String title) {
    return new Findings(
        Stream.concat(
                Stream.of(new Section(title, sections.get(0).blocks())), sections.stream().skip(1))
            .toList(),
        panels,
        warnings);
  }

  /** With these sections first. */
  public Findings after(List<Section> first) {
    return new Findings(
        Stream.concat(first.stream(), sections.stream()).toList(), panels, warnings);
  }
}
