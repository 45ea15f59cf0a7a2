package rsabench.papers;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import rsabench.analysis.Positions;
import rsabench.document.Block;
import rsabench.document.Figure;
import rsabench.document.Note;
import rsabench.stats.Interval;

/** A paper's figure, built a series at a time. A series of which nothing is known is left out. */
final class Plot {
  private final Figure.Kind kind;
  private final String positionLabel;
  private final List<Figure.Tick> ticks;
  private final String valueLabel;
  private final List<Figure.Series> series = new ArrayList<>();

  private Plot(Figure.Kind kind, String positionLabel, List<Figure.Tick> ticks, String valueLabel) {
    this.kind = kind;
    this.positionLabel = positionLabel;
    this.ticks = ticks;
    this.valueLabel = valueLabel;
  }

  static Plot lines(String positionLabel, List<?> numbers, String valueLabel) {
    Positions positions = Positions.of(numbers.stream().map(String::valueOf).toList());
    return new Plot(
        Figure.Kind.LINES, positions.label(positionLabel), positions.ticks(), valueLabel);
  }

  static Plot bars(List<String> names, String valueLabel) {
    return new Plot(
        Figure.Kind.BARS,
        "",
        IntStream.range(0, names.size()).mapToObj(i -> new Figure.Tick(i, names.get(i))).toList(),
        valueLabel);
  }

  /** Adds a series, from its value at the index of each tick. */
  Plot with(String name, IntFunction<Interval> values) {
    List<Figure.Point> points =
        IntStream.range(0, ticks.size())
            .mapToObj(
                i -> {
                  Interval value = values.apply(i);
                  return new Figure.Point(
                      ticks.get(i).position(), value.value(), value.low(), value.high(), List.of());
                })
            .filter(point -> Double.isFinite(point.value()))
            .toList();
    if (!points.isEmpty()) {
      series.add(new Figure.Series(name, points));
    }
    return this;
  }

  /** A number of a published table; its first row under the headings is 0. */
  static Interval printed(List<List<String>> table, int row, int column) {
    return Interval.bare(Sheet.printed(table.get(row + 1).get(column)).value());
  }

  Block figure(Paper paper, String title) {
    return series.isEmpty()
        ? new Note(title + ": not measured.")
        : new Figure(
            paper.name() + " " + title,
            title,
            paper.files().title() + ". Whiskers, where there are any, hold a 95% interval.",
            kind,
            positionLabel,
            ticks,
            valueLabel,
            series);
  }
}
