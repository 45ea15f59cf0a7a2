package rsabench.analysis.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.analysis.cases.Contrast;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Texts;

/** The opening answer where there are several inputs: how each compares with one of them. */
final class SideBySide {
  private SideBySide() {}

  /** One case's time over its time in the reference input. */
  private record Pair(String source, String name, Interval ratio) {}

  /** Empty unless two inputs have a case in common. */
  static Optional<Section> of(List<Panel> panels) {
    List<Panel> shared = panels.stream().filter(p -> p.inputs().isPresent()).toList();
    if (shared.isEmpty()) {
      return Optional.empty();
    }
    String reference = reference(shared.get(0));
    List<List<Pair>> rows =
        Lists.grouped(
            shared.stream()
                .flatMap(panel -> pairs(panel, reference))
                .sorted(Comparator.comparingDouble(pair -> pair.ratio().value()))
                .toList(),
            Pair::source);
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    List<Pair> ends =
        rows.stream()
            .flatMap(row -> Stream.of(row.get(0), row.get(row.size() - 1)).distinct())
            .toList();
    return Optional.of(
        Section.of(
            "Side by side",
            new Note(
                rows.stream()
                    .map(row -> sentence(row, reference))
                    .collect(Collectors.joining(" "))),
            TableBuilder.of(
                    "The lowest and highest ratio of each input against "
                        + reference
                        + (ends.stream().anyMatch(pair -> Double.isFinite(pair.ratio().low()))
                            ? ", with 95% intervals"
                            : ""),
                    ends)
                .text("Input", Pair::source)
                .text("Case", Pair::name)
                .interval("Times as long", Pair::ratio)
                .build(),
            new Note(
                "Nothing is pooled across inputs. Runs made at different times also differ by"
                    + " whatever else their machines were doing, which no interval here can"
                    + " see.")));
  }

  private static String reference(Panel panel) {
    Dimension input = panel.inputs().orElseThrow();
    return panel
        .reference()
        .filter(chosen -> chosen.dimension().equals(input))
        .map(Panel.Reference::value)
        .orElse(input.values().get(0));
  }

  private static Stream<Pair> pairs(Panel panel, String reference) {
    Dimension input = panel.inputs().orElseThrow();
    List<Pair> pairs = new ArrayList<>();
    panel
        .counterparts(input, reference)
        .forEach(
            (result, baseline) ->
                pairs.add(
                    new Pair(
                        result.source(),
                        Texts.shortened(result.id().describe(), 80),
                        Contrast.timeRatio(result, baseline, panel.statistic()).interval())));
    return pairs.stream()
        .filter(pair -> !pair.source().equals(reference))
        .filter(pair -> Double.isFinite(Math.log(pair.ratio().value())));
  }

  private static String sentence(List<Pair> pairs, String reference) {
    double mean =
        Math.exp(
            pairs.stream()
                .mapToDouble(pair -> Math.log(pair.ratio().value()))
                .average()
                .orElseThrow());
    return pairs.get(0).source()
        + " takes "
        + Numbers.significant(mean)
        + " times as long as "
        + reference
        + " (geometric mean of "
        + Numbers.counted(pairs.size(), "shared case")
        + ").";
  }
}
