package rsabench.analysis.gate;

import static java.util.Objects.requireNonNull;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import rsabench.analysis.cases.DisplayUnit;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.gate.Explanation.HotMethod;
import rsabench.output.document.Block;
import rsabench.output.document.FlameGraph;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.results.Sides;

/** Why each slower case got slower, as far as its profiles show. */
record ExplanationSection(ComparisonResult comparison, CaseNames names) {
  /** The width of the baseline's flame graph. */
  private static final double BASELINE_UNITS = 1000;

  Section section() {
    List<Block> blocks = new ArrayList<>();
    for (CaseVerdict judged : comparison.verdicts()) {
      CaseState state = requireNonNull(comparison.cases().get(comparison.caseOf(judged)));
      Explanation.of(state, judged)
          .ifPresent(why -> blocks.addAll(blocks(names.whole(judged.id()), state, why)));
    }
    return new Section("Why it got slower", blocks).explainedBy(say("gate/profiles"));
  }

  private static List<Block> blocks(String name, CaseState state, Explanation why) {
    Sides<String> bytes =
        state
            .allocated()
            .filter(both -> both.candidate() > 1.05 * both.baseline() + 8)
            .map(both -> both.map(each -> Numbers.exact(Math.rint(each))))
            .orElse(new Sides<>("", ""));
    List<HotMethod> methods = why.hotMethods();
    String first = methods.isEmpty() ? "" : shortName(methods.get(0).method());
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Note(
            say("gate/cause", name, why.hasProfile(), first, bytes.baseline(), bytes.candidate())));
    DisplayUnit unit = DisplayUnit.ofTime(why.seconds().candidate());
    blocks.addAll(
        TableBuilder.of("Where a call of " + name + " spends more time", methods)
            .text("Method", each -> shortName(each.method()))
            .text("Its code", each -> each.changed() ? "changed" : "the same")
            .measured("Baseline", unit.label(), each -> each.baseline() / unit.size())
            .measured("Candidate", unit.label(), each -> each.candidate() / unit.size())
            .text("Mostly in", each -> shortName(Objects.requireNonNullElse(each.mostlyIn(), "")))
            .onlyIf(methods.stream().anyMatch(each -> each.mostlyIn() != null))
            .buildIfAny());
    if (why.hasProfile()) {
      double ratio = why.seconds().candidate() / why.seconds().baseline();
      blocks.add(
          new FlameGraph(
              name,
              why.stacks().baseline().scaledTo(BASELINE_UNITS).folded(),
              why.stacks().candidate().scaledTo(BASELINE_UNITS * ratio).folded()));
    }
    return blocks;
  }

  private static String shortName(String method) {
    return method.substring(method.lastIndexOf('.', method.lastIndexOf('.') - 1) + 1);
  }
}
