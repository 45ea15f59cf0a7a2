package rsabench.analysis.report;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Contrast;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Texts;

/** The opening answer where there are several inputs: how each compares with one of them. */
final class SideBySide {
  private SideBySide() {}

  /** One case's time over its time in the reference input. */
  private record Pair(String source, String name, Interval ratio, double raw, boolean adjusted) {}

  /** Empty unless two inputs have a case in common. */
  static Optional<Section> of(List<Panel> panels) {
    List<Panel> shared = panels.stream().filter(p -> p.inputs().isPresent()).toList();
    if (shared.isEmpty()) {
      return Optional.empty();
    }
    String reference = reference(shared.get(0));
    List<Pair> pairs = new ArrayList<>();
    shared.forEach(panel -> pairs.addAll(pairs(panel, reference)));
    if (pairs.isEmpty()) {
      return Optional.empty();
    }
    pairs.sort(Comparator.comparingDouble(pair -> pair.ratio().value()));
    List<Pair> ends = new ArrayList<>();
    StringJoiner opening = new StringJoiner(" ");
    for (List<Pair> own : Lists.grouped(pairs, Pair::source)) {
      Stream.of(own.get(0), own.get(own.size() - 1)).distinct().forEach(ends::add);
      opening.add(sentence(own, reference));
    }
    boolean intervals = ends.stream().anyMatch(pair -> Double.isFinite(pair.ratio().low()));
    Table table =
        TableBuilder.of(say("report/side-by-side-title", reference, intervals), ends)
            .text("Input", Pair::source)
            .text("Case", Pair::name)
            .interval("Times as long", Pair::ratio)
            .build();
    Note caveat = new Note(say("report/nothing-pooled", pairs.stream().anyMatch(Pair::adjusted)));
    return Optional.of(Section.of("Side by side", new Note(opening.toString()), table, caveat));
  }

  private static String reference(Panel panel) {
    Dimension input = panel.inputs().orElseThrow();
    Panel.Reference chosen = panel.reference().orElseThrow();
    return chosen.dimension().equals(input) ? chosen.value() : input.values().get(0);
  }

  private static List<Pair> pairs(Panel panel, String reference) {
    List<Pair> pairs = new ArrayList<>();
    Dimension input = panel.inputs().orElseThrow();
    for (Map.Entry<CaseResult, CaseResult> each : panel.counterparts(input, reference).entrySet()) {
      CaseResult result = each.getKey();
      Ratio ratio = Contrast.timeRatio(result, each.getValue(), panel.statistic());
      if (!result.source().equals(reference) && Double.isFinite(ratio.log().value())) {
        String name = Texts.shortened(result.id().describe(), 80);
        double raw =
            Contrast.rawTimeRatio(result, each.getValue(), panel.statistic()).log().value();
        pairs.add(new Pair(result.source(), name, ratio.interval(), raw, ratio.isAdjusted()));
      }
    }
    return pairs;
  }

  private static String sentence(List<Pair> pairs, String reference) {
    double log =
        pairs.stream().mapToDouble(pair -> Math.log(pair.ratio().value())).average().orElseThrow();
    String ratio = Numbers.significant(Math.exp(log));
    String cases = Numbers.counted(pairs.size(), "shared case");
    double raw = Math.exp(pairs.stream().mapToDouble(Pair::raw).average().orElseThrow());
    String measured = pairs.stream().anyMatch(Pair::adjusted) ? Numbers.significant(raw) : "";
    return say("report/input-against", pairs.get(0).source(), ratio, reference, cases, measured);
  }
}
