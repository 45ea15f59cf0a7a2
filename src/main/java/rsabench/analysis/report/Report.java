package rsabench.analysis.report;

import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.ProviderMentions;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.cases.Warnings;
import rsabench.output.document.Block;
import rsabench.output.document.Cell;
import rsabench.output.document.Column;
import rsabench.output.document.Document;
import rsabench.output.document.Export;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Texts;
import rsabench.output.document.Warning;
import rsabench.results.Mode;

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
    Section howToRead = howToRead(cases, sections);
    sections.add(SecondaryMetrics.resources(cases));
    sections.add(SecondaryMetrics.section(panels));
    sections.add(Unmeasured.section(inputs));
    sections.add(EnvironmentSection.of(inputs).asDetail());
    sections.add(howToRead.asDetail());
    sections.add(MethodsParagraph.section(inputs).asDetail());

    List<Warning> warnings = new ArrayList<>();
    for (Input input : inputs) {
      for (Warning each :
          Warnings.of(input, cases.where(CaseResult::source, input.label()).all())) {
        warnings.add(inputs.size() == 1 ? each : each.about(input.label()));
      }
    }
    parts.forEach(part -> warnings.addAll(part.warnings()));
    int figures = sections.stream().mapToInt(section -> section.figures().size()).sum();
    if (figures > MAX_FIGURES) {
      warnings.add(Warning.Kind.CHARTS_CAPPED.with(MAX_FIGURES, Numbers.exact(figures)));
    }
    Supplier<Export> export = () -> ReportExport.of(inputs, cases.all(), panels);
    Document document = new Document(title, capped(sections), warnings, export);
    return ProviderMentions.spelledOut(document, cases.stream().map(CaseResult::id));
  }

  /** Refuses a baseline that no ratio could refer to. */
  public static void requireUsable(RatioReference baseline, List<ReportPart> parts) {
    Set<String> choices = new LinkedHashSet<>();
    Set<String> others = new LinkedHashSet<>();
    for (Panel panel : ReportPart.panels(parts)) {
      if (panel.reference().map(Panel.Reference::baseline).equals(Optional.of(baseline))) {
        return;
      }
      for (Dimension each : panel.dimensions()) {
        if (each.size() > 1) {
          (each.name().equals(baseline.name()) ? choices : others).addAll(each.asBaselines());
        }
      }
    }
    choices.addAll(others);
    throw refusal("report/unusable-baseline", baseline, Texts.firstFew(List.copyOf(choices), ", "));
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
      kept.add(section.holding(blocks));
    }
    return kept;
  }

  /** Explains the figures. It speaks only of what the report holds. */
  private static Section howToRead(CaseSet cases, List<Section> shown) {
    List<Column> columns = new ArrayList<>();
    shown.forEach(section -> section.tables().forEach(table -> columns.addAll(table.columns())));
    Predicate<Predicate<CaseResult>> any = test -> cases.stream().anyMatch(test);
    List<String> said = new ArrayList<>();
    if (any.test(c -> c.id().mode() == Mode.SAMPLE_TIME && !Double.isNaN(c.summary().median()))) {
      said.add(say("methods/medians"));
    }
    if (any.test(c -> Double.isFinite(c.interval(Statistic.MEAN).low()))) {
      said.add(say("methods/intervals"));
    }
    if (any.test(c -> c.measurement().isFromJmh()) && any.test(c -> c.forks().size() > 1)) {
      said.add(say("methods/forks"));
    }
    if (any.test(c -> c.forks().stream().anyMatch(fork -> fork.group() != null))) {
      said.add(say("methods/turns"));
    }
    if (any.test(c -> !c.measurement().isFromJmh() && c.id().threads() > 1)) {
      said.add(say("methods/processes"));
    }
    if (columns.stream().anyMatch(column -> column.term() == Column.Term.IQR)) {
      said.add(say("methods/iqr"));
    }
    if (columns.stream().anyMatch(column -> column.term() == Column.Term.P99)) {
      said.add(say("methods/p99"));
    }
    if (columns.stream().anyMatch(column -> column.cells().contains(Cell.UNKNOWN))) {
      said.add(say("methods/unknown"));
    }
    return Section.of("How to read the figures", Note.joining(said));
  }
}
