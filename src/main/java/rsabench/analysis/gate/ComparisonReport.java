package rsabench.analysis.gate;

import java.util.List;
import java.util.function.Function;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.ProviderMentions;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.EnvironmentSection;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Cell;
import rsabench.output.document.Document;
import rsabench.output.document.Figure;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.MetricChoice;
import rsabench.results.Side;
import rsabench.results.run.CaseStatus;

/** A comparison as a document: one sentence, then every case, worst first. */
public final class ComparisonReport {
  private static final int MOST_CHARTED = 40;

  private final ComparisonResult comparison;
  private final CaseNames names;
  private final boolean byTime;

  private ComparisonReport(ComparisonResult comparison) {
    this.comparison = comparison;
    this.names = new CaseNames(comparison.changes().stream().map(CaseVerdict::id).toList());
    this.byTime = comparison.metric() == null;
  }

  public static Document of(ComparisonResult comparison, BuildPolicy gate) {
    ComparisonReport report = new ComparisonReport(comparison);
    List<Section> sections =
        List.of(
            Section.of("Cases", report.chart(), List.of(report.table()), report.names.shared())
                .explainedBy(report.rule()),
            report.allocation(),
            report.schedules(),
            Section.of(
                "Not compared",
                TableBuilder.of("Cases that neither side has a result for", comparison.skipped())
                    .text("Case", status -> status.id().describe())
                    .text("Reason", status -> String.valueOf(status.reason()))
                    .buildIfAny()),
            EnvironmentSection.of(comparison.inputs().stream().toList()));
    return ProviderMentions.spelledOut(
        new Document(
            OpeningSentence.of(comparison, gate, report::name),
            Document.Opening.SENTENCE,
            sections,
            ComparisonWarnings.of(comparison),
            () -> ComparisonExport.of(comparison, gate)),
        comparison.cases().keySet().stream());
  }

  private Section allocation() {
    List<CaseState> rows =
        comparison.cases().values().stream()
            .filter(each -> Allocation.of(each).isPresent())
            .toList();
    return Section.of(
            "Allocation",
            TableBuilder.of("Memory that a call allocates", rows)
                .text("Case", each -> names.whole(each.id()))
                .measured("Baseline", "B/op", each -> bytes(each, Side.BASELINE))
                .measured("Candidate", "B/op", each -> bytes(each, Side.CANDIDATE))
                .buildIfAny())
        .explainedBy(
            "Allocation affects the verdict only with --metric " + MetricChoice.ALLOCATION + ".");
  }

  /** To the byte, since a fraction is what JMH itself allocates. */
  private static double bytes(CaseState state, Side side) {
    return Math.rint(Allocation.of(state).orElseThrow().get(side));
  }

  private Section schedules() {
    List<CaseState> rows =
        comparison.cases().values().stream()
            .filter(each -> each.note(CaseStatus.SCHEDULE).isPresent())
            .toList();
    return Section.of(
            "Schedules",
            TableBuilder.of("How each case was measured", rows)
                .text("Case", each -> names.whole(each.id()))
                .text("Schedule", each -> each.note(CaseStatus.SCHEDULE).orElse(""))
                .text("Why", each -> each.note(CaseStatus.SCHEDULE_REASON).orElse(""))
                .buildIfAny())
        .explainedBy(Schedule.EXPLANATION);
  }

  private Table table() {
    List<CaseVerdict> rows = comparison.changes();
    return TableBuilder.of(
            (byTime
                    ? "How many times as long the candidate takes as the baseline"
                    : "How many times as bad the candidate is")
                + ", with a "
                + Numbers.percent(comparison.confidence())
                + " interval",
            rows)
        .cells(
            "Verdict", "", change -> Cell.verdict(change.verdict().label(), change.verdict().tone))
        .text("Case", change -> names.besideColumns(change.id()))
        .each(
            names.columns(),
            (table, param) -> table.text(param, change -> CaseNames.value(change.id(), param)))
        .interval(byTime ? "Times as long" : "Times as bad", CaseVerdict::ratio)
        .measured("Unadjusted", "", change -> change.rawRatio().value())
        .onlyIf(comparison.isAdjusted())
        .text("Judged by", change -> measured(change, m -> Cell.text(m.statistic().label())).text())
        .numbers("Baseline", "", change -> value(change, Side.BASELINE))
        .numbers("Candidate", "", change -> value(change, Side.CANDIDATE))
        .numbers(
            "Pairs of forks",
            "",
            change -> measured(change, m -> Cell.count(m.results().baseline().forkCount())))
        .onlyIf(comparison.paired())
        .text("Remark", CaseVerdict::remark)
        .onlyIf(rows.stream().anyMatch(change -> !change.remark().isEmpty()))
        .build();
  }

  private static Cell value(CaseVerdict change, Side side) {
    return measured(
        change,
        m ->
            new Cell(
                m.results().get(side).phrase(m.statistic()),
                m.results().get(side).value(m.statistic())));
  }

  private List<Figure> chart() {
    List<CaseVerdict> rows =
        comparison.changes().stream()
            .filter(change -> Double.isFinite(change.ratio().value()))
            .limit(MOST_CHARTED)
            .toList();
    List<String> labels = rows.stream().map(change -> names.brief(change.id())).toList();
    ChartBuilder chart =
        ChartBuilder.named(Figure.Kind.CHANGES, "", labels, "Candidate against baseline (%)");
    for (List<CaseVerdict> same : Lists.grouped(rows, CaseVerdict::verdict)) {
      chart
          .series(
              same.get(0).verdict().label(),
              same,
              rows::indexOf,
              change -> change.ratio().minus(Interval.exact(1)).times(100))
          .inTone(same.get(0).verdict().tone);
    }
    return chart
        .withGuide(100 * comparison.threshold())
        .build(
            "changes",
            "Change in "
                + (comparison.metric() == null ? "time per call" : comparison.metric().name()),
            "To the right of zero the candidate is worse. Whiskers show each interval, and the"
                + " dashed line is the threshold."
                + (rows.size() == MOST_CHARTED
                    ? " At most " + MOST_CHARTED + " cases are drawn, worst first."
                    : ""));
  }

  private String rule() {
    String rule =
        "A case is slower when its whole interval lies above the threshold, and faster when it"
            + " shows a gain of that much. It is the same when a slowdown beyond the threshold is"
            + " ruled out, and otherwise inconclusive. Among many cases, some intervals would"
            + " exclude 1 by chance, so an interval is widened to include 1 unless a stricter test"
            + " shows a change. ";
    if (!byTime) {
      return rule + "Here slower stands for worse, and faster for better.";
    }
    if (comparison.isAdjusted()) {
      return rule
          + "Each run also timed a yardstick, a fixed piece of work that shows how fast the machine"
          + " was. The column Times as long is corrected for that speed, and its interval includes"
          + " what the yardstick cannot explain. The column Unadjusted simply divides the two"
          + " times.";
    }
    if (!comparison.paired()) {
      return rule
          + "The machine's own speed may also have changed between the two runs, which the interval"
          + " cannot show."
          + (comparison.results().baseline().stream()
                  .allMatch(each -> each.measurement().isFromJmh())
              ? " To cancel it, give compare the two jars instead."
              : "");
    }
    boolean byRound =
        comparison.changes().stream()
            .map(CaseVerdict::measured)
            .anyMatch(m -> m != null && m.ratio().method() == Ratio.Method.BY_ROUND);
    return rule
        + "The sides were measured in pairs of forks, where a fork is a fresh JVM. A ratio is taken"
        + " within each "
        + (byRound ? "round, in which each side measured for a few milliseconds" : "pair")
        + ", so it can differ from one time divided by the other.";
  }

  private String name(CaseVerdict change) {
    return names.whole(change.id());
  }

  private static Cell measured(CaseVerdict change, Function<CaseVerdict.Measured, Cell> cell) {
    return change.measured() == null ? Cell.UNKNOWN : cell.apply(change.measured());
  }
}
