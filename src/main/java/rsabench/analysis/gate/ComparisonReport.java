package rsabench.analysis.gate;

import static java.util.Objects.requireNonNull;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.ProviderMentions;
import rsabench.analysis.cases.Ratio;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.gate.CaseVerdict.Measured;
import rsabench.analysis.judge.Verdict;
import rsabench.analysis.report.EnvironmentSection;
import rsabench.output.document.Cell;
import rsabench.output.document.Document;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Texts;
import rsabench.results.MetricChoice;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Fact;
import rsabench.results.run.Pairing;

/** A comparison as a document: one sentence, what changed and why, and then the rest. */
public final class ComparisonReport {
  private static final int MOST_CHARTED = 40;

  private final ComparisonResult comparison;
  private final CaseNames names;
  private final boolean byTime;

  private ComparisonReport(ComparisonResult comparison) {
    this.comparison = comparison;
    this.names = new CaseNames(comparison.verdicts().stream().map(CaseVerdict::id).toList());
    this.byTime = comparison.metric() == null;
  }

  public static Document of(ComparisonResult comparison, BuildPolicy policy) {
    ComparisonReport report = new ComparisonReport(comparison);
    Map<Boolean, List<CaseVerdict>> byChange =
        comparison.verdicts().stream().collect(Collectors.partitioningBy(CaseVerdict::hasChanged));
    List<CaseVerdict> changed = requireNonNull(byChange.get(true));
    List<CaseVerdict> others = requireNonNull(byChange.get(false));
    List<Section> sections =
        List.of(
            Section.of(
                "Changes",
                report.table(changed),
                changed.isEmpty() ? List.of() : report.names.shared()),
            new ExplanationSection(comparison, report.names).section(),
            Section.of(
                    changed.isEmpty() ? "Cases" : "The other cases",
                    report.table(others),
                    changed.isEmpty() ? report.names.shared() : List.of())
                .asDetail(),
            Section.of(
                    "How to read it",
                    report.chart(),
                    List.of(new Note(say("gate/verdicts") + " " + report.method())))
                .asDetail(),
            report.allocation().asDetail(),
            report.schedules().asDetail(),
            Section.of(
                    "Not compared",
                    TableBuilder.leftOut(
                        "Cases that neither side has a result for", comparison.skipped()))
                .asDetail(),
            EnvironmentSection.of(comparison.inputs().stream().toList()).asDetail());
    return ProviderMentions.spelledOut(
        new Document(
            report.opening(policy),
            Document.Opening.COMMENT,
            sections,
            new ComparisonWarnings(comparison).all(),
            new ComparisonExport(comparison, policy)::export),
        comparison.cases().keySet().stream());
  }

  private Section allocation() {
    List<CaseState> rows = comparison.cases(each -> each.allocated().isPresent());
    return Section.of(
            "Allocation",
            TableBuilder.of("Memory that a call allocates", rows)
                .text("Case", each -> names.whole(each.id()))
                .measured("Baseline", "B/op", each -> bytes(each, Side.BASELINE))
                .measured("Candidate", "B/op", each -> bytes(each, Side.CANDIDATE))
                .buildIfAny())
        .explainedBy(say("gate/allocation", MetricChoice.ALLOCATION));
  }

  /** To the byte, since a fraction is what JMH itself allocates. */
  private static double bytes(CaseState state, Side side) {
    return Math.rint(state.allocated().orElseThrow().get(side));
  }

  private Section schedules() {
    List<CaseState> rows = comparison.cases(each -> each.note(CaseStatus.SCHEDULE).isPresent());
    return Section.of(
            "Schedules",
            TableBuilder.of("How each case was measured", rows)
                .text("Case", each -> names.whole(each.id()))
                .text("Schedule", each -> each.note(CaseStatus.SCHEDULE).orElse(""))
                .text("Why", each -> each.note(CaseStatus.SCHEDULE_REASON).orElse(""))
                .buildIfAny())
        .explainedBy(Schedule.EXPLANATION);
  }

  private List<Table> table(List<CaseVerdict> rows) {
    String title = say("gate/table", byTime, Numbers.percent(comparison.rule().confidence()));
    Function<Measured, Cell> pairs = m -> Cell.count(m.results().baseline().forkCount());
    return TableBuilder.of(title, rows)
        .cells("Verdict", "", row -> row.verdict().cell())
        .text("Case", row -> names.besideColumns(row.id()))
        .each(
            names.columns(),
            (table, param) -> table.text(param, row -> row.id().params().getOrDefault(param, "")))
        .interval(byTime ? "Times as long" : "Times as bad", CaseVerdict::ratio)
        .text("Threshold", row -> Numbers.percent(comparison.thresholds().of(row.id())))
        .onlyIf(!comparison.thresholds().rules().isEmpty())
        .measured("Unadjusted", "", row -> row.rawRatio().value())
        .onlyIf(comparison.isAdjusted())
        .text("Judged by", row -> cell(row, m -> Cell.text(m.statistic().label())).text())
        .numbers("Baseline", "", row -> cell(row, m -> value(m, Side.BASELINE)))
        .numbers("Candidate", "", row -> cell(row, m -> value(m, Side.CANDIDATE)))
        .numbers("Pairs of forks", "", row -> cell(row, pairs))
        .onlyIf(comparison.paired())
        .text("Remark", CaseVerdict::remark)
        .onlyIf(rows.stream().anyMatch(row -> !row.remark().isEmpty()))
        .buildIfAny();
  }

  private static Cell value(Measured measured, Side side) {
    CaseResult result = measured.results().get(side);
    return new Cell(result.phrase(measured.statistic()), result.value(measured.statistic()));
  }

  private List<Figure> chart() {
    List<CaseVerdict> rows =
        comparison.verdicts().stream()
            .filter(row -> Double.isFinite(row.ratio().value()))
            .limit(MOST_CHARTED)
            .toList();
    return ChartBuilder.changes(
            rows,
            row -> names.brief(row.id()),
            "Candidate against baseline (%)",
            CaseVerdict::ratio,
            row -> row.verdict().cell())
        .withGuide(100 * comparison.rule().threshold())
        .build(
            "changes",
            "Change in " + (byTime ? "time per call" : comparison.metricName()),
            say("gate/chart", rows.size() == MOST_CHARTED ? MOST_CHARTED : null));
  }

  private String method() {
    if (!byTime) {
      return say("gate/by-metric");
    }
    if (comparison.isAdjusted()) {
      return say("gate/adjusted");
    }
    if (comparison.paired()) {
      return say("gate/paired", comparison.hasRatio(Ratio.Method.BY_ROUND));
    }
    CaseSet baseline = comparison.results().baseline();
    return say("gate/stored", baseline.stream().allMatch(each -> each.measurement().isFromJmh()));
  }

  private static Cell cell(CaseVerdict row, Function<Measured, Cell> cell) {
    return row.measured() == null ? Cell.UNKNOWN : cell.apply(row.measured());
  }

  /** The outcome, the worst case, and how the sides differ. */
  private String opening(BuildPolicy policy) {
    List<String> counts = new ArrayList<>();
    Function<CaseVerdict, String> label =
        row -> comparison.isUnchanged(row) ? "unchanged" : row.verdict().label();
    for (List<CaseVerdict> same : Lists.grouped(comparison.verdicts(), label)) {
      counts.add(same.size() + " " + label.apply(same.get(0)));
    }
    Sides<String> subjects =
        comparison
            .inputs()
            .map(input -> input.results().pairing().map(Pairing::subject).orElse(""));
    Map<Fact, String> all = Differences.of(comparison);
    List<String> named =
        Differences.SUBJECTS.stream().filter(all::containsKey).map(all::get).toList();
    double shift = comparison.commonShift();
    return say(
        "gate/opening",
        switch (policy.outcome(comparison)) {
          case PASSED -> "Passed";
          case UNDECIDED ->
              policy.isStrictOn(comparison) ? "Failed as undecided" : "Passed, but undecided,";
          case FAILED -> "Failed";
        },
        Numbers.percent(comparison.rule().threshold()),
        comparison.metricName(),
        String.join(", ", counts),
        comparison.isInterrupted(),
        worst(),
        String.join(" and ", named),
        Double.isNaN(shift) ? "" : Numbers.significant(shift),
        subjects.areEqual() ? "" : subjects.candidate(),
        subjects.baseline(),
        !comparison.thresholds().rules().isEmpty());
  }

  /** The slower cases, or else the first that failed, or else nothing. */
  private String worst() {
    List<CaseVerdict> slower = comparison.verdicts(Verdict.SLOWER);
    if (slower.isEmpty()) {
      List<CaseVerdict> failed =
          comparison.verdicts().stream().filter(CaseVerdict::failed).toList();
      return failed.isEmpty()
          ? alarming()
          : say("gate/worst-failed", names.whole(failed.get(0).id()));
    }
    return Texts.firstFew(slower.stream().map(this::slowdown).toList(), "; ");
  }

  private String slowdown(CaseVerdict slower) {
    String name = Texts.shortened(names.whole(slower.id()), 120);
    Measured measured = requireNonNull(slower.measured());
    if (byTime) {
      return say("gate/worst-time", name, Numbers.significant(measured.bounds().value()));
    }
    Sides<String> values = measured.results().map(result -> result.phrase(measured.statistic()));
    return say("gate/worst-metric", name, values.baseline(), values.candidate());
  }

  private String alarming() {
    return comparison.verdicts().stream()
        .filter(CaseVerdict::isAlarming)
        .findFirst()
        .map(
            row ->
                say(
                    "gate/worst-unsure",
                    names.whole(row.id()),
                    Numbers.significant(row.ratio().value())))
        .orElse("");
  }
}
