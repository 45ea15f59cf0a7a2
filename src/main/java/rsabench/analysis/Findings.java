package rsabench.analysis;

import java.util.List;
import rsabench.document.Section;

/**
 * What an analysis makes of the cases it was given.
 *
 * @param panels hold each of those cases once
 */
public record Findings(List<Section> sections, List<Panel> panels, List<String> warnings) {
  public Findings {
    sections = List.copyOf(sections);
    panels = List.copyOf(panels);
    warnings = List.copyOf(warnings);
  }
}
