package rsabench.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Note;
import rsabench.document.Numbers;
import rsabench.document.Section;
import rsabench.document.Table;

/** The analysis of any suite: an overview, then tables and a chart for each benchmark. */
public final class Survey {
  private Survey() {}

  /** A panel's fastest and slowest case. */
  private record Extremes(Panel panel, CaseResult fastest, CaseResult slowest) {
    static Optional<Extremes> of(Panel panel) {
      List<CaseResult> known =
          panel.results().stream()
              .filter(result -> result.value(panel.statistic()) > 0)
              .sorted(Comparator.comparingDouble(result -> result.value(panel.statistic())))
              .toList();
      if (known.size() < 2) {
        return Optional.empty();
      }
      CaseResult least = known.get(0);
      CaseResult most = known.get(known.size() - 1);
      return Optional.of(
          panel.isRate() ? new Extremes(panel, most, least) : new Extremes(panel, least, most));
    }

    String name(CaseResult result) {
      return Panel.phrase(result, panel.dimensions());
    }

    Cell gap() {
      return Cells.of(Contrast.timeRatio(slowest, fastest, panel.statistic()));
    }

    String sentence() {
      return "Fastest: "
          + name(fastest)
          + ", at "
          + Scale.phrase(fastest, panel.statistic())
          + ". Slowest: "
          + name(slowest)
          + ", at "
          + Scale.phrase(slowest, panel.statistic())
          + ", which takes "
          + gap().text()
          + " times as long.";
    }
  }

  public static Findings of(List<CaseResult> results, List<Baseline> baselines) {
    List<Panel> panels = Panels.of(results, baselines);
    List<Section> sections = new ArrayList<>();
    SideBySide.of(panels).or(() -> overview(results, panels)).ifPresent(sections::add);
    panels.forEach(panel -> sections.add(section(panel)));
    return new Findings(sections, panels, List.of());
  }

  /** Only the tables of statistics, for cases that an answer has already charted. */
  public static Findings statistics(List<CaseResult> results, List<Baseline> baselines) {
    return statistics(results, baselines, PanelTables::interval);
  }

  /** The same, with a remark on each case in place of its interval. */
  public static Findings statistics(
      List<CaseResult> results,
      List<Baseline> baselines,
      String heading,
      Function<CaseResult, String> remark) {
    return statistics(results, baselines, panel -> Column.text(heading, panel.results(), remark));
  }

  private static Findings statistics(
      List<CaseResult> results, List<Baseline> baselines, Function<Panel, Column> extra) {
    List<Panel> panels = Panels.of(results, baselines);
    List<Block> tables =
        panels.stream()
            .<Block>map(panel -> PanelTables.statistics(panel, extra.apply(panel)))
            .toList();
    return new Findings(
        tables.isEmpty() ? List.of() : List.of(new Section("Every case", tables)),
        panels,
        List.of());
  }

  /** The title of a panel's section. */
  static String heading(Panel panel) {
    return panel.title() + ", " + panel.mode().description();
  }

  private static Optional<Section> overview(List<CaseResult> results, List<Panel> panels) {
    List<Extremes> rows = panels.stream().map(Extremes::of).flatMap(Optional::stream).toList();
    if (panels.size() < 2 || rows.isEmpty()) {
      return Optional.empty();
    }
    Extremes widest = Collections.max(rows, Comparator.comparingDouble(row -> row.gap().value()));
    long benchmarks = results.stream().map(result -> result.id().benchmark()).distinct().count();
    return Optional.of(
        Section.of(
            "At a glance",
            new Note(
                Numbers.counted(results.size(), "case")
                    + " of "
                    + Numbers.counted(benchmarks, "benchmark")
                    + ". The widest gap is in "
                    + widest.panel().title()
                    + ", where "
                    + widest.name(widest.slowest())
                    + " takes "
                    + Numbers.significant(widest.gap().value())
                    + " times as long as "
                    + widest.name(widest.fastest())
                    + "."),
            Table.of(
                "The fastest and slowest case of each table, with a 95% interval on the gap",
                Column.text("Table", rows, row -> heading(row.panel())),
                Column.text("Fastest", rows, row -> row.name(row.fastest())),
                Column.text("Slowest", rows, row -> row.name(row.slowest())),
                Column.numbers("Times as long", "", rows, Extremes::gap))));
  }

  private static Section section(Panel panel) {
    List<Block> blocks = new ArrayList<>();
    CaseResult first = panel.results().get(0);
    blocks.add(
        new Note(
            Extremes.of(panel)
                .map(Extremes::sentence)
                .orElseGet(
                    () -> panel.quantity() + ": " + Scale.phrase(first, panel.statistic()) + ".")));
    blocks.add(new Note(commonGround(panel)));
    PanelFigures figures = new PanelFigures(panel);
    blocks.addAll(figures.chosen());
    blocks.addAll(figures.latency());
    PanelTables.pivot(panel).ifPresent(blocks::add);
    blocks.add(PanelTables.statistics(panel, PanelTables.interval(panel)));
    PanelTables.longValues(panel).ifPresent(blocks::add);
    return new Section(heading(panel), blocks);
  }

  /** What every case of the panel shares, and so has no column. */
  private static String commonGround(Panel panel) {
    CaseResult first = panel.results().get(0);
    List<String> shared = new ArrayList<>(List.of(Panels.scope(panel.results())));
    shared.add("mode " + panel.mode().label());
    first
        .id()
        .params()
        .forEach(
            (name, value) -> {
              if (panel.dimension(name).isEmpty()) {
                shared.add(name + "=" + value);
              }
            });
    if (panel.dimension("threads").isEmpty()) {
      shared.add(Numbers.counted(first.id().threads(), "thread"));
    }
    shared.removeIf(String::isEmpty);
    return "Measured: "
        + String.join(", ", shared)
        + (panel.isRate() ? ". Higher is faster." : ". Lower is faster.");
  }
}
