package rsabench.analysis.cases;

import static java.util.Objects.requireNonNull;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Cell;
import rsabench.output.document.Figure;
import rsabench.output.document.Figure.Hue;
import rsabench.output.document.Figure.Point;
import rsabench.output.document.Figure.Series;
import rsabench.output.document.Figure.Tick;
import rsabench.results.Catalog;

/** The one way to build a chart: ticks, then a series at a time. A crowded one becomes several. */
public final class ChartBuilder {
  private static final List<Hue> HUES = List.of(Hue.BLUE, Hue.RED, Hue.GREEN, Hue.PINK, Hue.ORANGE);

  private static final int MAX_BARS = 30;

  private final Figure.Kind kind;
  private final String positionLabel;
  private final List<Tick> ticks;
  private final String valueLabel;
  private final List<Series> series = new ArrayList<>();
  private final List<Series> onEveryChart = new ArrayList<>();
  private final List<Double> guides = new ArrayList<>();
  private String provider = "";

  private ChartBuilder(
      Figure.Kind kind, String positionLabel, List<Tick> ticks, String valueLabel) {
    this.kind = kind;
    this.positionLabel = positionLabel;
    this.ticks = ticks;
    this.valueLabel = valueLabel;
  }

  /** Lines over numbers, on a linear or a log scale: whichever parts the closest two further. */
  public static ChartBuilder lines(String positionLabel, List<?> ascending, String valueLabel) {
    List<Tick> linear = new ArrayList<>();
    List<Tick> log = new ArrayList<>();
    for (Object each : ascending) {
      double number = Double.parseDouble(each.toString());
      linear.add(new Tick(number, each.toString()));
      log.add(new Tick(Math.log(number), each.toString()));
    }
    return smallestGap(log) > smallestGap(linear) * 1.01
        ? over(positionLabel + ", log scale", log, valueLabel)
        : over(positionLabel, linear, valueLabel);
  }

  /** Lines over a linear scale with these ticks. */
  private static ChartBuilder over(String positionLabel, List<Tick> ticks, String valueLabel) {
    return new ChartBuilder(Figure.Kind.LINES, positionLabel, ticks, valueLabel);
  }

  /** Points over time. */
  public static ChartBuilder overTime(String positionLabel, List<Tick> ticks, String valueLabel) {
    return new ChartBuilder(Figure.Kind.TIMELINE, positionLabel, ticks, valueLabel);
  }

  /** Over names at even steps. */
  public static ChartBuilder named(
      Figure.Kind kind, String positionLabel, List<String> names, String valueLabel) {
    List<Tick> ticks = new ArrayList<>();
    names.forEach(name -> ticks.add(new Tick(ticks.size(), name)));
    return new ChartBuilder(kind, positionLabel, ticks, valueLabel);
  }

  /** A row for each ratio, as a percentage, in a series and a colour for each verdict. */
  public static <T> ChartBuilder changes(
      List<T> rows,
      Function<T, String> name,
      String valueLabel,
      Function<T, Interval> ratio,
      Function<T, Cell> verdict) {
    ChartBuilder chart =
        named(Figure.Kind.CHANGES, "", rows.stream().map(name).toList(), valueLabel);
    for (List<T> same : Lists.grouped(rows, verdict)) {
      Cell shown = verdict.apply(same.get(0));
      chart
          .series(
              shown.text(),
              same,
              rows::indexOf,
              row -> ratio.apply(row).minus(Interval.exact(1)).times(100))
          .inHue(requireNonNull(shown.tone()).hue());
    }
    return chart;
  }

  /** Items sorted into lines by name, over a number that each has. */
  public static <T> ChartBuilder curves(
      List<T> items,
      Function<T, String> line,
      String positionLabel,
      ToIntFunction<T> position,
      String valueLabel,
      Function<T, Interval> value) {
    List<Integer> positions = items.stream().map(position::applyAsInt).distinct().sorted().toList();
    ChartBuilder chart = lines(positionLabel, positions, valueLabel);
    for (List<T> same : Lists.grouped(items, line)) {
      List<T> ordered = same.stream().sorted(Comparator.comparingInt(position)).toList();
      ToIntFunction<T> tick = item -> positions.indexOf(position.applyAsInt(item));
      chart.series(line.apply(same.get(0)), ordered, tick, value);
    }
    return chart;
  }

  /** Curves of the cases' times, in the unit that fits them. */
  public static ChartBuilder times(
      List<CaseResult> cases,
      Statistic statistic,
      Function<CaseResult, String> line,
      String positionLabel,
      ToIntFunction<CaseResult> position) {
    DisplayUnit unit = DisplayUnit.fitting(cases, statistic);
    String valueLabel = statistic.heading() + " time per call (" + unit.label() + ")";
    Function<CaseResult, Interval> time = result -> unit.interval(result, statistic);
    return curves(cases, line, positionLabel, position, valueLabel, time);
  }

  /** With the words that it shows changed. */
  public static Figure reworded(Figure figure, UnaryOperator<String> words) {
    return new Figure(
        figure.name(),
        words.apply(figure.title()),
        figure.caption(),
        figure.kind(),
        figure.positionLabel(),
        figure.ticks().stream()
            .map(tick -> new Tick(tick.position(), words.apply(tick.label())))
            .toList(),
        figure.valueLabel(),
        figure.series().stream().map(each -> each.named(words.apply(each.name()))).toList(),
        figure.guides());
  }

  /** The series that follow are of this provider, and take its colour. */
  public ChartBuilder forProvider(String name) {
    provider = name;
    return this;
  }

  /** A point for each item, at the tick of the given index. */
  public <T> ChartBuilder series(
      String name, List<T> items, ToIntFunction<T> tick, Function<T, Interval> value) {
    return series(name, items, tick, value, item -> List.of());
  }

  public <T> ChartBuilder series(
      String name,
      List<T> items,
      ToIntFunction<T> tick,
      Function<T, Interval> value,
      Function<T, List<Double>> observations) {
    List<Point> points = new ArrayList<>();
    for (T item : items) {
      Interval shown = value.apply(item);
      double position = ticks.get(tick.applyAsInt(item)).position();
      points.add(
          new Point(position, shown.value(), shown.low(), shown.high(), observations.apply(item)));
    }
    return add(name, points);
  }

  /** A point at the index of each tick where the value is known. With none, it is left out. */
  public ChartBuilder series(String name, IntFunction<Interval> value) {
    List<Integer> known =
        IntStream.range(0, ticks.size())
            .filter(i -> Double.isFinite(value.apply(i).value()))
            .boxed()
            .toList();
    return known.isEmpty() ? this : series(name, known, i -> i, value::apply);
  }

  /** A point for each item whose value is known, at any position on a linear scale. */
  public <T> ChartBuilder points(
      String name, List<T> items, ToDoubleFunction<T> position, ToDoubleFunction<T> value) {
    List<Point> known =
        items.stream()
            .map(item -> Point.at(position.applyAsDouble(item), value.applyAsDouble(item)))
            .filter(point -> Double.isFinite(point.value()))
            .toList();
    return known.isEmpty() ? this : add(name, known);
  }

  /** Where the lines' names tell their providers, gives each line the colour of its cases'. */
  public ChartBuilder inColoursOf(List<CaseSet> lines) {
    for (CaseSet line : lines) {
      Series plain = series.remove(0);
      forProvider(line.any().provider()).add(plain.name(), plain.points());
    }
    return this;
  }

  /** Of the latest series. */
  public ChartBuilder inHue(@Nullable Hue hue) {
    Series last = series.remove(series.size() - 1);
    series.add(new Series(last.name(), last.provider(), last.points(), hue));
    return this;
  }

  /** Gives each series the colour of its name, if that has one. */
  public ChartBuilder inHues(Function<String, Optional<Hue>> hues) {
    series.replaceAll(
        each ->
            new Series(
                each.name(),
                each.provider(),
                each.points(),
                hues.apply(each.name()).orElse(each.hue())));
    return this;
  }

  /**
   * Gives the latest series a marker and dashes by number, and a colour unless it keeps its own.
   */
  public ChartBuilder inStyle(int style, int colour, boolean keepsOwn) {
    Series last = series.remove(series.size() - 1);
    Hue hue =
        keepsOwn && last.hue() != null
            ? last.hue()
            : List.of(Hue.values()).get(colour % Figure.MAX_SERIES);
    series.add(new Series(last.name(), last.provider(), last.points(), hue, style));
    return this;
  }

  /** Adds the line on which the value equals its position. */
  public ChartBuilder withIdeal() {
    List<Point> ideal =
        ticks.stream().map(at -> Point.at(at.position(), Double.parseDouble(at.label()))).toList();
    onEveryChart.add(new Series("Ideal", "", ideal, Hue.GREY));
    return this;
  }

  /** Marks a value with a dashed line. */
  public ChartBuilder withGuide(double value) {
    guides.add(value);
    return this;
  }

  public List<Figure> build(String title, String caption) {
    return build(title, title, caption);
  }

  /** None without a series. The name is the stem of the file's. */
  public List<Figure> build(String name, String title, String caption) {
    List<Part> parts = parts();
    List<Figure> figures = new ArrayList<>();
    for (Part part : parts) {
      String suffix =
          parts.size() == 1 ? "" : " (" + (figures.size() + 1) + " of " + parts.size() + ")";
      // What the bounds of the other kinds mean is for their own captions to say.
      boolean whiskers =
          (kind == Figure.Kind.LINES || kind == Figure.Kind.BARS) && part.hasBounds();
      figures.add(
          new Figure(
              name + suffix,
              title + suffix,
              say("charts/caption", caption, whiskers),
              kind,
              positionLabel,
              part.ticks,
              valueLabel,
              part.series,
              guides));
    }
    return figures;
  }

  private List<Part> parts() {
    if (kind == Figure.Kind.BARS && !series.isEmpty()) {
      return Lists.parts(ticks, MAX_BARS / series.size()).stream().map(this::barsAt).toList();
    }
    // Lines that would look alike go into different charts.
    List<List<Series>> distinct = new ArrayList<>();
    for (Series each : series) {
      if (distinct.isEmpty()
          || distinct.get(distinct.size() - 1).stream()
              .anyMatch(
                  other ->
                      each.style() != null
                          && each.style().equals(other.style())
                          && each.hue() == other.hue())) {
        distinct.add(new ArrayList<>());
      }
      distinct.get(distinct.size() - 1).add(each);
    }
    return distinct.stream()
        .flatMap(some -> Lists.parts(some, Figure.MAX_SERIES - onEveryChart.size()).stream())
        .map(some -> new Part(ticks, Lists.concat(some, onEveryChart)))
        .toList();
  }

  private record Part(List<Tick> ticks, List<Series> series) {
    boolean hasBounds() {
      return series.stream()
          .flatMap(each -> each.points().stream())
          .anyMatch(point -> Double.isFinite(point.low()));
    }
  }

  private Part barsAt(List<Tick> some) {
    double first = some.get(0).position();
    List<Series> moved = new ArrayList<>();
    for (Series each : series) {
      List<Point> points = new ArrayList<>();
      for (Point p : each.points()) {
        if (p.position() >= first && p.position() < first + some.size()) {
          points.add(new Point(p.position() - first, p.value(), p.low(), p.high(), List.of()));
        }
      }
      moved.add(new Series(each.name(), each.provider(), points, each.hue()));
    }
    return new Part(
        some.stream().map(at -> new Tick(at.position() - first, at.label())).toList(), moved);
  }

  private ChartBuilder add(String name, List<Point> points) {
    int at =
        Catalog.BUNDLED.providerIn(provider).map(Catalog.BUNDLED.providers()::indexOf).orElse(-1);
    Hue hue = at < 0 ? null : HUES.get(at % HUES.size());
    series.add(new Series(name, provider, points, hue));
    return this;
  }

  /** As a share of the whole axis; NaN if a tick has no place on it. */
  private static double smallestGap(List<Tick> ticks) {
    double[] at = ticks.stream().mapToDouble(Tick::position).toArray();
    return IntStream.range(1, at.length)
        .mapToDouble(i -> (at[i] - at[i - 1]) / (at[at.length - 1] - at[0]))
        .min()
        .orElse(Double.NaN);
  }
}
