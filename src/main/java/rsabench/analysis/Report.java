package rsabench.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import rsabench.document.Block;
import rsabench.document.Document;
import rsabench.document.Figure;
import rsabench.document.Note;
import rsabench.document.Numbers;
import rsabench.document.Section;
import rsabench.document.Texts;
import rsabench.results.BadInputException;

/** Puts findings together with what every report has: environment, method and warnings. */
public final class Report {
  /** More would take long to draw, and nobody would look at them. */
  public static final int MAX_FIGURES = 40;

  private static final Note METHOD =
      new Note(
          "Ratios and intervals rest on the median of single calls in sample mode, and on the mean"
              + " otherwise. Brackets hold a 95% Student-t interval over forks. Where forks took"
              + " turns, a ratio is taken round by round so that the machine's drift cancels; it"
              + " can then differ a little from the quotient of two medians. On a machine with"
              + " few cores, late JIT compilation stalls some calls in those turns, so the mean"
              + " and the tail read high. n/a marks what the data cannot tell,"
              + " such as p99 from fewer than 100 calls.");

  private Report() {}

  /** The findings together cover each of the results once. */
  public static Document of(
      String title, List<Source> sources, List<CaseResult> results, List<Findings> findings) {
    List<Panel> panels = findings.stream().flatMap(each -> each.panels().stream()).toList();
    List<Section> sections = new ArrayList<>();
    findings.forEach(each -> sections.addAll(each.sections()));
    if (results.isEmpty()) {
      sections.add(Section.of("No results", new Note("No case has been measured.")));
    }
    ResourceUse.section(results).ifPresent(sections::add);
    SecondaryMetrics.section(panels.stream().flatMap(panel -> panel.results().stream()).toList())
        .ifPresent(sections::add);
    Unmeasured.section(sources).ifPresent(sections::add);
    sections.add(Setting.section(sources));
    sections.add(Section.of("How to read the figures", METHOD));

    List<String> warnings = new ArrayList<>();
    for (Source source : sources) {
      String prefix = sources.size() == 1 ? "" : source.label() + ": ";
      Warnings.of(source, results.stream().filter(r -> r.source().equals(source.label())).toList())
          .forEach(warning -> warnings.add(prefix + warning));
    }
    findings.forEach(each -> warnings.addAll(each.warnings()));
    int figures = sections.stream().mapToInt(section -> section.figures().size()).sum();
    if (figures > MAX_FIGURES) {
      warnings.add(
          "Charts are capped at the first "
              + MAX_FIGURES
              + " of "
              + Numbers.exact(figures)
              + "; the tables hold every case. Choose benchmarks with --only to chart the rest.");
    }
    return new Document(
        title, capped(sections), warnings, () -> ReportExport.of(sources, results, panels));
  }

  /** What a reader should know before trusting some cases of an input. */
  public static List<String> warnings(Source source, List<CaseResult> results) {
    return Warnings.of(source, results);
  }

  /** Refuses a baseline that no ratio could refer to. */
  public static void requireUsable(Baseline baseline, List<Findings> findings) {
    List<Panel> panels = findings.stream().flatMap(each -> each.panels().stream()).toList();
    if (panels.stream()
        .flatMap(p -> p.reference().stream())
        .noneMatch(r -> r.baseline().equals(baseline))) {
      List<String> choices =
          panels.stream()
              .flatMap(panel -> panel.dimensions().stream())
              .filter(dimension -> dimension.size() > 1)
              .flatMap(d -> d.values().stream().map(value -> d.name() + "=" + d.label(value)))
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
