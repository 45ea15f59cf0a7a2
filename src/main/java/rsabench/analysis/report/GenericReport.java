package rsabench.analysis.report;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.cases.TableBuilder;
import rsabench.output.document.Block;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;

/** The analysis of any suite: an overview, then tables and a chart for each benchmark. */
public final class GenericReport {
  private GenericReport() {}

  public static ReportPart of(List<CaseResult> results, List<RatioReference> references) {
    List<Panel> panels = Panels.of(results, references);
    List<Section> sections = new ArrayList<>();
    SideBySide.of(panels).or(() -> overview(results, panels)).ifPresent(sections::add);
    panels.forEach(panel -> sections.add(section(panel)));
    return new ReportPart(sections, panels, List.of());
  }

  /** Only the tables of statistics, for cases that an answer has already charted. */
  public static ReportPart statistics(
      List<CaseResult> results,
      List<RatioReference> references,
      Function<PanelTables, List<Block>> table) {
    List<Panel> panels = Panels.of(results, references);
    List<Block> tables = new ArrayList<>();
    panels.forEach(panel -> tables.addAll(table.apply(new PanelTables(panel))));
    return new ReportPart(List.of(new Section("Every case", tables)), panels, List.of());
  }

  /** The title of a panel's section. */
  private static String heading(Panel panel) {
    return panel.title() + ", " + panel.mode().description();
  }

  private static Optional<Section> overview(List<CaseResult> results, List<Panel> panels) {
    List<Extremes> rows = panels.stream().map(Extremes::of).flatMap(Optional::stream).toList();
    if (panels.size() < 2 || rows.isEmpty()) {
      return Optional.empty();
    }
    String widest =
        rows.stream()
            .filter(row -> !row.isTie())
            .max(Comparator.comparingDouble(row -> row.gap().value()))
            .map(Extremes::asWidestGap)
            .orElse("");
    long benchmarks = results.stream().map(result -> result.id().benchmark()).distinct().count();
    String cases = Numbers.counted(results.size(), "case");
    String opening =
        say("report/at-a-glance", cases, Numbers.counted(benchmarks, "benchmark"), widest);
    boolean intervals = rows.stream().anyMatch(Extremes::hasInterval);
    Table table =
        TableBuilder.of(say("report/extremes-title", intervals), rows)
            .text("Table", row -> heading(row.panel()))
            .text("Fastest", Extremes::fastestName)
            .text("Slowest", Extremes::slowestName)
            .numbers("Times as long", "", Extremes::gap)
            .build();
    return Optional.of(Section.of("At a glance", new Note(opening), table));
  }

  private static Section section(Panel panel) {
    String lone = panel.quantity() + ": " + panel.cases().any().phrase(panel.statistic()) + ".";
    String opening = Extremes.of(panel).map(Extremes::sentence).orElse(lone);
    PanelFigures figures = new PanelFigures(panel);
    PanelTables tables = new PanelTables(panel);
    return Section.of(
        heading(panel),
        List.of(new Note(opening), new Note(commonGround(panel))),
        figures.chosen(),
        figures.latency(),
        tables.pivot(),
        tables.statistics(),
        tables.longValues());
  }

  /** What every case of the panel shares, and so has no column. */
  private static String commonGround(Panel panel) {
    CaseResult first = panel.results().get(0);
    List<String> shared = new ArrayList<>(List.of(Panels.scope(panel.results())));
    shared.add(first.measurement().isFromJmh() ? "mode " + panel.mode().label() : "");
    for (Map.Entry<String, String> param : first.id().params().entrySet()) {
      if (panel.dimension(param.getKey()).isEmpty()) {
        shared.add(param.getKey() + "=" + param.getValue());
      }
    }
    // A table does not state its threads.
    if (panel.dimensions().stream().noneMatch(dimension -> dimension.is("threads"))
        && !panel.cases().stream().allMatch(each -> each.measurement().isFromTable())) {
      shared.add(Numbers.counted(first.id().threads(), "thread"));
    }
    shared.removeIf(String::isEmpty);
    return say("report/measured", String.join(", ", shared), panel.isRate());
  }
}
