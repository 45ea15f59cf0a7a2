package rsabench.analysis.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.ProviderMentions;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.cases.Warnings;
import rsabench.output.document.Block;
import rsabench.output.document.Document;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Texts;
import rsabench.output.document.Warning;
import rsabench.results.BadInputException;

/**
 * Puts the parts of a report together with what every report has: environment, method and warnings.
 */
public final class Report {
  /** More would take long to draw, and nobody would look at them. */
  public static final int MAX_FIGURES = 40;

  private Report() {}

  /** The parts together cover each of the cases once. */
  public static Document of(
      String title, List<Input> inputs, CaseSet cases, List<ReportPart> parts) {
    List<Panel> panels = ReportPart.panels(parts);
    List<Section> sections = new ArrayList<>();
    parts.forEach(part -> sections.addAll(part.sections()));
    if (cases.isEmpty()) {
      sections.add(Section.of("No results", new Note("No case has been measured.")));
    }
    sections.addAll(
        List.of(
            ResourceUse.section(cases),
            SecondaryMetrics.section(panels),
            Unmeasured.section(inputs),
            EnvironmentSection.of(inputs),
            MethodSection.of(cases, sections),
            MethodsParagraph.section(inputs)));

    List<Warning> warnings = new ArrayList<>();
    for (Input input : inputs) {
      Warnings.of(input, cases.where(CaseResult::source, input.label()).all())
          .forEach(
              warning -> warnings.add(inputs.size() == 1 ? warning : warning.about(input.label())));
    }
    parts.forEach(part -> warnings.addAll(part.warnings()));
    int figures = sections.stream().mapToInt(section -> section.figures().size()).sum();
    if (figures > MAX_FIGURES) {
      warnings.add(Warning.Kind.CHARTS_CAPPED.with(MAX_FIGURES, Numbers.exact(figures)));
    }
    return ProviderMentions.spelledOut(
        new Document(
            title, capped(sections), warnings, () -> ReportExport.of(inputs, cases.all(), panels)),
        cases.stream().map(CaseResult::id));
  }

  /** Refuses a baseline that no ratio could refer to. */
  public static void requireUsable(RatioReference baseline, List<ReportPart> parts) {
    List<Panel> panels = ReportPart.panels(parts);
    if (panels.stream()
        .flatMap(p -> p.reference().stream())
        .noneMatch(r -> r.baseline().equals(baseline))) {
      List<String> choices =
          panels.stream()
              .flatMap(panel -> panel.dimensions().stream())
              .filter(dimension -> dimension.size() > 1)
              .flatMap(
                  d ->
                      d.values().stream()
                          .map(
                              value ->
                                  d.name() + "=" + (d.isCutShort(value) ? d.label(value) : value)))
              .distinct()
              .sorted(Comparator.comparing(choice -> !choice.startsWith(baseline.name() + "=")))
              .toList();
      throw new BadInputException(
          "--baseline "
              + baseline
              + " matches nothing that other cases can be compared with."
              + (choices.isEmpty() ? "" : " Choose from " + Texts.firstFew(choices, ", ") + "."));
    }
  }

  private static List<Section> capped(List<Section> sections) {
    List<Section> kept = new ArrayList<>();
    int figures = 0;
    for (Section section : sections) {
      List<Block> blocks = new ArrayList<>();
      for (Block block : section.blocks()) {
        if (!(block instanceof Figure) || ++figures <= MAX_FIGURES) {
          blocks.add(block);
        }
      }
      kept.add(new Section(section.title(), blocks));
    }
    return kept;
  }
}
