package rsabench.analysis.report;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Cell;
import rsabench.output.document.Numbers;

/** A panel's cases from the fastest to the slowest. A place that is shared is not given to one. */
record Extremes(Panel panel, List<CaseResult> ordered) {
  static Optional<Extremes> of(Panel panel) {
    List<CaseResult> known = new ArrayList<>(panel.results());
    known.removeIf(result -> !(result.value(panel.statistic()) > 0));
    int order = panel.isRate() ? -1 : 1;
    known.sort(Comparator.comparingDouble(result -> order * result.value(panel.statistic())));
    return known.size() < 2 ? Optional.empty() : Optional.of(new Extremes(panel, known));
  }

  boolean isTie() {
    return slowest().tiesWith(fastest(), panel.statistic());
  }

  String fastestName() {
    return isTie() ? "a tie" : names(fastest(), ordered.get(1));
  }

  String slowestName() {
    return isTie() ? "a tie" : names(slowest(), ordered.get(ordered.size() - 2));
  }

  boolean hasInterval() {
    return Double.isFinite(ratio().low());
  }

  Cell gap() {
    return slowest().marked(TableBuilder.cell(ratio()), fastest());
  }

  String sentence() {
    String least = fastest().phrase(panel.statistic());
    String most = slowest().phrase(panel.statistic());
    return isTie()
        ? say("report/tie", least.equals(most), least, most, gap().text())
        : say("report/extremes", fastestName(), least, slowestName(), most, gap().text());
  }

  String asWidestGap() {
    String ratio = Numbers.significant(gap().value());
    return say("report/widest-gap", panel.title(), slowestName(), ratio, fastestName());
  }

  private CaseResult fastest() {
    return ordered.get(0);
  }

  private CaseResult slowest() {
    return ordered.get(ordered.size() - 1);
  }

  private Interval ratio() {
    return slowest().over(fastest(), panel.statistic());
  }

  private String names(CaseResult first, CaseResult next) {
    boolean tied = next.tiesWith(first, panel.statistic());
    return panel.name(first) + (tied ? " (tied with " + panel.name(next) + ")" : "");
  }
}
