package rsabench.analysis.history;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.DisplayUnit;
import rsabench.analysis.report.Report;
import rsabench.analysis.stats.ChangePoints;
import rsabench.output.document.Figure;
import rsabench.output.document.Texts;
import rsabench.results.CaseId;
import rsabench.results.MetricChoice;
import rsabench.results.Mode;
import rsabench.results.Unit;

/** A chart for each case: its runs by kind of machine, its level, and a mark at each step. */
final class HistoryCharts {
  private static final int TICKS = 5;

  private final History history;
  private final Set<CaseId> cases = new HashSet<>();

  HistoryCharts(History history) {
    this.history = history;
    history.trends.forEach(trend -> cases.add(trend.series().id()));
  }

  /** The changed cases first. */
  List<Figure> all() {
    return history.trends.stream()
        .sorted(Comparator.comparing(trend -> trend.changes().isEmpty()))
        .limit(Report.MAX_FIGURES)
        .flatMap(trend -> chart(trend).stream())
        .toList();
  }

  /** With its mode only where the case is there in two. */
  String name(CaseId id) {
    boolean twoModes =
        Arrays.stream(Mode.values())
            .anyMatch(mode -> mode != id.mode() && cases.contains(id.in(mode)));
    return twoModes ? id.describe() + " " + id.mode().label() : id.describe();
  }

  private List<Figure> chart(Trend trend) {
    Series series = trend.series();
    List<Double> logs = series.logs();
    int last = history.timeline.runs().size() - 1;
    List<Figure.Tick> ticks =
        IntStream.range(0, TICKS)
            .map(i -> i * last / (TICKS - 1))
            .distinct()
            .mapToObj(
                i ->
                    new Figure.Tick(
                        i,
                        Texts.shortened(
                            history.when(i).replaceFirst("^(\\d{4}-\\d\\d-\\d\\d).*", "$1"), 14)))
            .toList();
    MetricChoice metric = history.options.metric();
    DisplayUnit unit = new DisplayUnit("relative", Math.exp(logs.get(0)));
    if (series.unit().kind() != Unit.Kind.OTHER) {
      unit = DisplayUnit.ofTime(Math.exp(logs.get(logs.size() - 1)));
    } else if (metric != null && metric.better(series.unit()) == MetricChoice.Better.LOWER) {
      unit = new DisplayUnit(series.unit().label(), 1);
    }
    double size = unit.size();
    String quantity = metric == null ? "Time per call" : metric.name();
    ChartBuilder chart = ChartBuilder.overTime("Run", ticks, quantity + " (" + unit.label() + ")");
    addRuns(chart, series, size);
    List<Figure.Point> level = new ArrayList<>();
    for (ChangePoints.Piece piece : trend.pieces()) {
      for (int end : List.of(piece.from(), piece.to() - 1)) {
        level.add(Figure.Point.at(series.runs().get(end), Math.exp(piece.at(end).value()) / size));
      }
    }
    if (!level.isEmpty()) {
      chart
          .points("Level", level, Figure.Point::position, Figure.Point::value)
          .inHue(Figure.Hue.BLACK);
    }
    for (StepOrDrift change : history.changes) {
      if (change.id().equals(series.id())
          && !change.isDrift()
          && series.runs().contains(change.at())) {
        chart.withGuide(change.at() - 0.5);
      }
    }
    String title = series.id().describe();
    return chart.build(
        name(series.id()),
        title,
        say("history/chart", title, series.adjusted(), history.kinds.count() > 1));
  }

  /** Each kind of machine in a colour of its own. */
  private void addRuns(ChartBuilder chart, Series series, double size) {
    List<Double> logs = series.logs();
    int[] kinds = history.kinds.of(series.runs());
    int shown = Math.min(history.kinds.count(), Figure.MAX_SERIES - 1);
    for (int kind = 0; kind < shown; kind++) {
      int own = kind;
      List<Integer> points =
          IntStream.range(0, kinds.length)
              .filter(i -> Math.min(kinds[i], shown - 1) == own)
              .boxed()
              .toList();
      boolean rest = own == shown - 1 && shown < history.kinds.count();
      String name = shown == 1 ? "Each run" : rest ? "Other kinds" : history.kinds.names().get(own);
      chart.points(name, points, series.runs()::get, i -> Math.exp(logs.get(i)) / size);
      if (!points.isEmpty()) {
        chart.inHue(
            Arrays.stream(Figure.Hue.values())
                .filter(hue -> hue != Figure.Hue.BLACK)
                .toList()
                .get(own));
      }
    }
  }
}
