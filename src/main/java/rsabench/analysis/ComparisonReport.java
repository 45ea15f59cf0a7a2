package rsabench.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Document;
import rsabench.document.Figure;
import rsabench.document.Note;
import rsabench.document.Numbers;
import rsabench.document.Section;
import rsabench.document.Table;
import rsabench.results.CaseId;
import rsabench.results.Side;
import rsabench.stats.Interval;

/** A comparison as a document: one sentence, then every case, worst first. */
public final class ComparisonReport {
  private static final int MOST_CHARTED = 40;

  private final Comparison comparison;
  private final Map<CaseId, String> names;

  private ComparisonReport(Comparison comparison) {
    this.comparison = comparison;
    this.names = names(comparison.changes());
  }

  public static Document of(Comparison comparison, Gate gate) {
    ComparisonReport report = new ComparisonReport(comparison);
    List<Block> cases = new ArrayList<>(List.of(report.table()));
    report.figure().ifPresent(cases::add);
    cases.add(report.rule());
    List<Section> sections = new ArrayList<>(List.of(new Section("Cases", cases)));
    if (!comparison.skipped().isEmpty()) {
      sections.add(
          Section.of(
              "Not compared",
              Table.of(
                  "Cases that a side cannot run",
                  Column.text("Case", comparison.skipped(), status -> status.id().describe()),
                  Column.text(
                      "Reason", comparison.skipped(), status -> String.valueOf(status.reason())))));
    }
    sections.add(Setting.section(comparison.sources().stream().toList()));
    return new Document(
        report.sentence(gate),
        Document.Opening.SENTENCE,
        sections,
        ComparisonWarnings.of(comparison),
        () -> ComparisonExport.of(comparison, gate));
  }

  static Cell ratio(Change change) {
    return Cells.of(change.ratio());
  }

  private String sentence(Gate gate) {
    String opening =
        switch (gate.outcome(comparison)) {
          case PASSED -> "Passed";
          case UNDECIDED -> "Undecided";
          case FAILED -> "Failed";
        };
    String counts =
        Lists.grouped(comparison.changes(), Change::verdict).stream()
            .map(same -> same.size() + " " + same.get(0).verdict().label())
            .collect(Collectors.joining(", "));
    String worst =
        comparison.changes(Verdict.SLOWER).stream()
            .findFirst()
            .map(
                change ->
                    "; "
                        + name(change)
                        + " takes "
                        + Numbers.significant(change.ratio().value())
                        + " times as long")
            .or(
                () ->
                    comparison.changes().stream()
                        .filter(Change::failed)
                        .findFirst()
                        .map(change -> "; " + name(change) + " did not run to its end"))
            .orElse("");
    return opening
        + " at a threshold of "
        + Numbers.percent(comparison.threshold())
        + ": "
        + counts
        + worst
        + ".";
  }

  private Table table() {
    List<Change> rows = comparison.changes();
    List<Column> columns = new ArrayList<>();
    columns.add(Column.text("Verdict", rows, change -> change.verdict().label()));
    columns.add(Column.text("Case", rows, this::name));
    columns.add(Column.numbers("Times as long", "", rows, ComparisonReport::ratio));
    columns.add(
        Column.text(
            "By", rows, change -> measured(change, m -> Cell.text(m.statistic().label())).text()));
    columns.add(value("Baseline", Side.BASELINE));
    columns.add(value("Candidate", Side.CANDIDATE));
    if (comparison.paired()) {
      columns.add(
          Column.numbers(
              "Pairs",
              "",
              rows,
              change -> measured(change, m -> Cell.count(m.results().baseline().forkCount()))));
    }
    if (rows.stream().anyMatch(change -> !change.remark().isEmpty())) {
      columns.add(Column.text("Remark", rows, Change::remark));
    }
    return new Table(
        "Candidate time over baseline time, with a "
            + Numbers.percent(comparison.confidence())
            + " interval",
        columns);
  }

  private Column value(String heading, Side side) {
    return Column.numbers(
        heading,
        "",
        comparison.changes(),
        change ->
            measured(
                change,
                m ->
                    new Cell(
                        Scale.phrase(m.results().get(side), m.statistic()),
                        m.results().get(side).value(m.statistic()))));
  }

  private Optional<Figure> figure() {
    List<Change> rows =
        comparison.changes().stream()
            .filter(change -> Double.isFinite(change.ratio().value()))
            .limit(MOST_CHARTED)
            .toList();
    List<Figure.Series> series =
        Lists.grouped(rows, Change::verdict).stream()
            .map(
                same ->
                    new Figure.Series(
                        same.get(0).verdict().label(),
                        same.stream()
                            .map(change -> point(rows.indexOf(change), change.ratio()))
                            .toList()))
            .toList();
    return Optional.of(
            new Figure(
                "changes",
                "Change in time per call",
                "Whiskers show each interval, and the dashed line the threshold."
                    + (rows.size() == MOST_CHARTED
                        ? " At most " + MOST_CHARTED + " cases are drawn, worst first."
                        : ""),
                Figure.Kind.CHANGES,
                "",
                IntStream.range(0, rows.size())
                    .mapToObj(i -> new Figure.Tick(i, brief(rows.get(i).id(), rows)))
                    .toList(),
                "Candidate against baseline (%)",
                series,
                List.of(100 * comparison.threshold())))
        .filter(unused -> !rows.isEmpty());
  }

  private Note rule() {
    return new Note(
        "Slower means that the whole interval lies beyond the threshold, and same that such a"
            + " slowdown of the typical call is ruled out. "
            + (comparison.paired()
                ? "The sides took turns and ratios are taken round by round, so one can differ from"
                    + " the quotient of the two times."
                : "Runs made at different times also differ by the machine's drift, which the"
                    + " interval cannot see; a live comparison cancels it."));
  }

  private String name(Change change) {
    return names.getOrDefault(change.id(), "");
  }

  /** Short enough for an axis: only the values that tell a benchmark's cases apart. */
  private static String brief(CaseId id, List<Change> rows) {
    List<CaseId> siblings =
        rows.stream()
            .map(Change::id)
            .filter(other -> other.benchmark().equals(id.benchmark()))
            .toList();
    return Stream.of(
            Stream.of(id.shortName()),
            id.params().entrySet().stream()
                .filter(
                    param ->
                        siblings.stream()
                            .anyMatch(
                                other ->
                                    !param.getValue().equals(other.params().get(param.getKey()))))
                .map(Map.Entry::getValue),
            Stream.of(id.mode().label())
                .filter(unused -> siblings.stream().anyMatch(other -> other.mode() != id.mode())))
        .flatMap(part -> part)
        .collect(Collectors.joining(" "));
  }

  private static Figure.Point point(int position, Interval ratio) {
    return new Figure.Point(
        position,
        100 * (ratio.value() - 1),
        100 * (ratio.low() - 1),
        100 * (ratio.high() - 1),
        List.of());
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
      alike.forEach(
          id ->
              names.put(
                  id,
                  (packages ? id.describe().replace(id.shortName(), id.benchmark()) : id.describe())
                      + (modes ? " (" + id.mode().label() + ")" : "")));
    }
    return names;
  }
}
