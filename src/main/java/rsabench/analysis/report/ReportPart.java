package rsabench.analysis.report;

import java.util.ArrayList;
import java.util.List;
import rsabench.analysis.cases.Lists;
import rsabench.output.document.Section;
import rsabench.output.document.Warning;

/**
 * What an analysis makes of the cases it was given.
 *
 * @param panels the cases whose statistics its sections show in full
 */
public record ReportPart(List<Section> sections, List<Panel> panels, List<Warning> warnings) {
  public ReportPart {
    sections = List.copyOf(sections);
    panels = List.copyOf(panels);
    warnings = List.copyOf(warnings);
  }

  /** An answer that leaves the cases' own statistics to the report. */
  public static ReportPart of(Section... sections) {
    return new ReportPart(List.of(sections), List.of(), List.of());
  }

  public static List<Panel> panels(List<ReportPart> parts) {
    return parts.stream().flatMap(part -> part.panels.stream()).toList();
  }

  /** With another title on the first section. */
  public ReportPart openingWith(String title) {
    List<Section> renamed = new ArrayList<>(sections);
    renamed.set(0, new Section(title, sections.get(0).blocks()));
    return new ReportPart(renamed, panels, warnings);
  }

  /** With these sections after its first. */
  public ReportPart withSecond(List<Section> more) {
    List<Section> all = new ArrayList<>(sections);
    all.addAll(Math.min(1, all.size()), more);
    return new ReportPart(all, panels, warnings);
  }

  /** With these sections first. */
  public ReportPart after(List<Section> first) {
    return new ReportPart(Lists.concat(first, sections), panels, warnings);
  }
}
