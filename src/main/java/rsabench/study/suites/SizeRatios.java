package rsabench.study.suites;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Block;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;

/** Whether a larger key costs as much more on each of several machines or JDKs. */
final class SizeRatios {
  /** Ratios this close lead to the same choice. */
  private static final double ALIKE = 1.1;

  private SizeRatios() {}

  /** A step's ratio in one input over the same step's in the first. */
  private record Gap(String step, String input, Interval ratio) {
    boolean agrees() {
      return size() <= ALIKE;
    }

    boolean differs() {
      return !agrees() && (ratio.low() > 1 || ratio.high() < 1);
    }

    double size() {
      return Math.max(ratio.value(), 1 / ratio.value());
    }
  }

  /** By the label of each input, in order. */
  static Section section(Map<String, Scaling> inputs) {
    List<Block> blocks = new ArrayList<>(Note.joining(agreement(inputs)));
    inputs.forEach(
        (label, own) ->
            own.steps()
                .forEach(
                    table -> {
                      String title = label + ": " + table.title();
                      blocks.add(TableBuilder.renamed(table, title, title));
                    }));
    return new Section("What a larger key costs on each", blocks);
  }

  private static List<String> agreement(Map<String, Scaling> inputs) {
    Map<String, Map.Entry<String, Interval>> firsts = new HashMap<>();
    List<Gap> gaps = new ArrayList<>();
    for (Map.Entry<String, Scaling> input : inputs.entrySet()) {
      input
          .getValue()
          .stepsByName()
          .forEach(
              (step, ratio) -> {
                Map.Entry<String, Interval> first =
                    firsts.putIfAbsent(step, Map.entry(input.getKey(), ratio));
                if (first != null) {
                  gaps.add(
                      new Gap(
                          step,
                          input.getKey() + " as on " + first.getKey(),
                          ratio.over(first.getValue())));
                }
              });
    }
    if (gaps.isEmpty()) {
      return List.of();
    }
    long agree = gaps.stream().filter(Gap::agrees).count();
    long differ = gaps.stream().filter(Gap::differs).count();
    Gap widest =
        Collections.max(gaps, Comparator.comparing(Gap::differs).thenComparingDouble(Gap::size));
    return List.of(
        say(
            "suites/size-ratios",
            agree == gaps.size(),
            differ > 0,
            gaps.size(),
            agree,
            differ,
            gaps.size() - agree - differ,
            widest.step,
            Numbers.significant(widest.ratio.value()),
            widest.input));
  }
}
