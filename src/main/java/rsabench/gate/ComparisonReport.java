package rsabench.gate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import rsabench.cases.ChartBuilder;
import rsabench.cases.Lists;
import rsabench.cases.Ratio;
import rsabench.cases.TableBuilder;
import rsabench.document.Cell;
import rsabench.document.Document;
import rsabench.document.Figure;
import rsabench.document.Numbers;
import rsabench.document.Section;
import rsabench.document.Table;
import rsabench.report.EnvironmentSection;
import rsabench.results.CaseId;
import rsabench.results.CaseStatus;
import rsabench.results.MetricChoice;
import rsabench.results.Side;
import rsabench.stats.Interval;

/** A comparison as a document: one sentence, then every case, worst first. */
public final class ComparisonReport {
  private static final int MOST_CHARTED = 40;

  private final Comparison comparison;
  private final Map<CaseId, String> names;
  private final boolean byTime;

  private ComparisonReport(Comparison comparison) {
    this.comparison = comparison;
    this.names = names(comparison.changes());
    this.byTime = comparison.metric() == null;
  }

  public static Document of(Comparison comparison, Gate gate) {
    ComparisonReport report = new ComparisonReport(comparison);
    List<Section> sections =
        List.of(
            Section.of("Cases", List.of(report.table()), report.chart()).explainedBy(report.rule()),
            report.allocation(),
            report.schedules(),
            Section.of(
                "Not compared",
                TableBuilder.of("Cases that neither side has a result for", comparison.skipped())
                    .text("Case", status -> status.id().describe())
                    .text("Reason", status -> String.valueOf(status.reason()))
                    .buildIfAny()),
            EnvironmentSection.of(comparison.inputs().stream().toList()));
    return new Document(
        OpeningSentence.of(comparison, gate, report::name),
        Document.Opening.SENTENCE,
        sections,
        ComparisonWarnings.of(comparison),
        () -> ComparisonExport.of(comparison, gate));
  }

  private Section allocation() {
    List<CaseState> rows =
        comparison.cases().values().stream()
            .filter(each -> Allocation.of(each).isPresent())
            .toList();
    return Section.of(
            "Allocation",
            TableBuilder.of("Memory that a call allocates", rows)
                .text("Case", each -> name(each.id()))
                .measured("Baseline", "B/op", each -> bytes(each, Side.BASELINE))
                .measured("Candidate", "B/op", each -> bytes(each, Side.CANDIDATE))
                .buildIfAny())
        .explainedBy("It decides only with --metric " + MetricChoice.ALLOCATION + ".");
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
                .text("Case", each -> name(each.id()))
                .text("Schedule", each -> each.note(CaseStatus.SCHEDULE).orElse(""))
                .text("Why", each -> each.note(CaseStatus.SCHEDULE_REASON).orElse(""))
                .buildIfAny())
        .explainedBy(Schedule.EXPLANATION);
  }

  private Table table() {
    List<Change> rows = comparison.changes();
    return TableBuilder.of(
            (byTime
                    ? "Candidate time over baseline time"
                    : "How many times as bad the candidate is")
                + ", with a "
                + Numbers.percent(comparison.confidence())
                + " interval",
            rows)
        .text("Verdict", change -> change.verdict().label())
        .text("Case", this::name)
        .interval(byTime ? "Times as long" : "Times as bad", Change::ratio)
        .measured("Unadjusted", "", change -> change.rawRatio().value())
        .onlyIf(comparison.isAdjusted())
        .text("By", change -> measured(change, m -> Cell.text(m.statistic().label())).text())
        .numbers("Baseline", "", change -> value(change, Side.BASELINE))
        .numbers("Candidate", "", change -> value(change, Side.CANDIDATE))
        .numbers(
            "Pairs",
            "",
            change -> measured(change, m -> Cell.count(m.results().baseline().forkCount())))
        .onlyIf(comparison.paired())
        .text("Remark", Change::remark)
        .onlyIf(rows.stream().anyMatch(change -> !change.remark().isEmpty()))
        .build();
  }

  private static Cell value(Change change, Side side) {
    return measured(
        change,
        m ->
            new Cell(
                m.results().get(side).phrase(m.statistic()),
                m.results().get(side).value(m.statistic())));
  }

  private List<Figure> chart() {
    List<Change> rows =
        comparison.changes().stream()
            .filter(change -> Double.isFinite(change.ratio().value()))
            .limit(MOST_CHARTED)
            .toList();
    List<String> labels = rows.stream().map(change -> brief(change.id(), rows)).toList();
    ChartBuilder chart =
        ChartBuilder.named(Figure.Kind.CHANGES, "", labels, "Candidate against baseline (%)");
    for (List<Change> same : Lists.grouped(rows, Change::verdict)) {
      chart.series(
          same.get(0).verdict().label(),
          same,
          rows::indexOf,
          change -> change.ratio().minus(Interval.exact(1)).times(100));
    }
    return chart
        .withGuide(100 * comparison.threshold())
        .build(
            "changes",
            "Change in "
                + (comparison.metric() == null ? "time per call" : comparison.metric().name()),
            "Whiskers show each interval, and the dashed line the threshold."
                + (rows.size() == MOST_CHARTED
                    ? " At most " + MOST_CHARTED + " cases are drawn, worst first."
                    : ""));
  }

  private String rule() {
    String rule =
        "Slower means that the whole interval lies beyond the threshold, and same that it lies"
            + " below. Among many cases some intervals miss 1 by chance, so one is widened to reach"
            + " 1 unless a stricter test shows a change. ";
    if (!byTime) {
      return rule + "Here slower stands for worse, and faster for better.";
    }
    if (comparison.isAdjusted()) {
      return rule
          + "Each run also timed a yardstick, a fixed piece of work that shows how fast the machine"
          + " was. Times as long allows for that, and its interval includes what the yardstick"
          + " cannot explain. Unadjusted is the quotient of the two times.";
    }
    if (!comparison.paired()) {
      return rule
          + "Runs made at different times also differ by the machine's drift, which the interval"
          + " cannot see."
          + (comparison.results().baseline().stream()
                  .allMatch(each -> each.measurement().isFromJmh())
              ? " To cancel it, give compare the two jars instead."
              : "");
    }
    boolean byRound =
        comparison.changes().stream()
            .map(Change::measured)
            .anyMatch(m -> m != null && m.ratio().method() == Ratio.Method.BY_ROUND);
    return rule
        + (byRound ? "Ratios of turns are taken round by round" : "Ratios are taken pair by pair")
        + ", so one can differ from the quotient of the two times.";
  }

  private String name(Change change) {
    return name(change.id());
  }

  private String name(CaseId id) {
    return names.getOrDefault(id, id.describe());
  }

  /** Short enough for an axis: only the values that tell a benchmark's cases apart. */
  private static String brief(CaseId id, List<Change> rows) {
    List<CaseId> siblings =
        rows.stream()
            .map(Change::id)
            .filter(other -> other.benchmark().equals(id.benchmark()))
            .toList();
    List<String> words = new ArrayList<>(List.of(id.shortName()));
    for (Map.Entry<String, String> param : id.params().entrySet()) {
      if (siblings.stream().anyMatch(other -> !other.params().entrySet().contains(param))) {
        words.add(param.getValue());
      }
    }
    if (siblings.stream().anyMatch(other -> other.mode() != id.mode())) {
      words.add(id.mode().label());
    }
    return String.join(" ", words);
  }

  private static Cell measured(Change change, Function<Change.Measured, Cell> cell) {
    return change.measured() == null ? Cell.UNKNOWN : cell.apply(change.measured());
  }

  /** Adds the mode, and then the package, only where cases would look alike. */
  private static Map<CaseId, String> names(List<Change> changes) {
    Map<CaseId, String> names = new HashMap<>();
    for (List<CaseId> alike :
        Lists.grouped(changes.stream().map(Change::id).toList(), CaseId::describe)) {
      boolean modes = alike.stream().map(CaseId::mode).distinct().count() > 1;
      boolean packages = alike.stream().map(CaseId::benchmark).distinct().count() > 1;
      for (CaseId id : alike) {
        String name =
            id.describe().replace(id.shortName(), packages ? id.benchmark() : id.shortName());
        names.put(id, modes ? name + " (" + id.mode().label() + ")" : name);
      }
    }
    return names;
  }
}
