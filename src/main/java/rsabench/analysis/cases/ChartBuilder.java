package rsabench.analysis.cases;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Figure;
import rsabench.output.document.Tone;
import rsabench.results.Catalog;

/** The one way to build a chart: ticks, then a series at a time. A crowded one becomes several. */
public final class ChartBuilder {
  private static final List<Figure.Hue> HUES =
      List.of(
          Figure.Hue.BLUE, Figure.Hue.RED, Figure.Hue.GREEN, Figure.Hue.PINK, Figure.Hue.ORANGE);

  /** Ends a caption, and is dropped from that of a chart without any. */
  public static final String WHISKERS = " Whiskers show 95% intervals.";

  private static final int MAX_BARS = 30;

  private final Figure.Kind kind;
  private final String positionLabel;
  private final List<Figure.Tick> ticks;
  private final String valueLabel;
  private final List<Figure.Series> series = new ArrayList<>();
  private final List<Figure.Series> onEveryChart = new ArrayList<>();
  private final List<Double> guides = new ArrayList<>();

  private ChartBuilder(
      Figure.Kind kind, String positionLabel, List<Figure.Tick> ticks, String valueLabel) {
    this.kind = kind;
    this.positionLabel = positionLabel;
    this.ticks = ticks;
    this.valueLabel = valueLabel;
  }

  /** Lines over numbers, on a linear or a log scale: whichever parts the closest two further. */
  public static ChartBuilder lines(String positionLabel, List<?> ascending, String valueLabel) {
    List<Figure.Tick> linear =
        ascending.stream()
            .map(String::valueOf)
            .map(number -> new Figure.Tick(Double.parseDouble(number), number))
            .toList();
    List<Figure.Tick> log =
        linear.stream()
            .map(tick -> new Figure.Tick(Math.log(tick.position()), tick.label()))
            .toList();
    return smallestGap(log) > smallestGap(linear) * 1.01
        ? new ChartBuilder(Figure.Kind.LINES, positionLabel + ", log scale", log, valueLabel)
        : new ChartBuilder(Figure.Kind.LINES, positionLabel, linear, valueLabel);
  }

  /** Lines over a linear scale with these ticks. */
  public static ChartBuilder over(
      String positionLabel, List<Figure.Tick> ticks, String valueLabel) {
    return new ChartBuilder(Figure.Kind.LINES, positionLabel, ticks, valueLabel);
  }

  /** Over names at even steps. */
  public static ChartBuilder named(
      Figure.Kind kind, String positionLabel, List<String> names, String valueLabel) {
    return new ChartBuilder(
        kind,
        positionLabel,
        IntStream.range(0, names.size()).mapToObj(i -> new Figure.Tick(i, names.get(i))).toList(),
        valueLabel);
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
      chart.series(
          line.apply(same.get(0)),
          same.stream().sorted(Comparator.comparingInt(position)).toList(),
          item -> positions.indexOf(position.applyAsInt(item)),
          value);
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
    return curves(
        cases,
        line,
        positionLabel,
        position,
        statistic.heading() + " time per call (" + unit.label() + ")",
        result -> unit.interval(result, statistic));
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
    List<Figure.Point> points = new ArrayList<>();
    for (T item : items) {
      Interval shown = value.apply(item);
      double position = ticks.get(tick.applyAsInt(item)).position();
      points.add(
          new Figure.Point(
              position, shown.value(), shown.low(), shown.high(), observations.apply(item)));
    }
    series.add(coloured(name, points));
    return this;
  }

  /** A point at the index of each tick where the value is known. With none, it is left out. */
  public ChartBuilder series(String name, IntFunction<Interval> value) {
    List<Integer> known =
        indices().stream().filter(i -> Double.isFinite(value.apply(i).value())).toList();
    return known.isEmpty() ? this : series(name, known, i -> i, value::apply);
  }

  /** A point for each item whose value is known, at any position on a linear scale. */
  public <T> ChartBuilder points(
      String name, List<T> items, ToDoubleFunction<T> position, ToDoubleFunction<T> value) {
    List<Figure.Point> known =
        items.stream()
            .map(item -> Figure.Point.at(position.applyAsDouble(item), value.applyAsDouble(item)))
            .filter(point -> Double.isFinite(point.value()))
            .toList();
    if (!known.isEmpty()) {
      series.add(coloured(name, known));
    }
    return this;
  }

  /** Gives the latest series the colour of a verdict. */
  public ChartBuilder inTone(Tone tone) {
    Figure.Series last = series.remove(series.size() - 1);
    series.add(new Figure.Series(last.name(), last.points(), tone.hue()));
    return this;
  }

  /** Adds the line on which the value equals its position. */
  public ChartBuilder withIdeal() {
    onEveryChart.add(
        new Figure.Series(
            "Ideal",
            ticks.stream()
                .map(tick -> Figure.Point.at(tick.position(), Double.parseDouble(tick.label())))
                .toList(),
            Figure.Hue.GREY));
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
    List<Part> parts =
        kind == Figure.Kind.BARS && !series.isEmpty()
            ? Lists.parts(ticks, MAX_BARS / series.size()).stream().map(this::barsAt).toList()
            : Lists.parts(series, Figure.MAX_SERIES - onEveryChart.size()).stream()
                .map(
                    some ->
                        new Part(
                            ticks, Stream.concat(some.stream(), onEveryChart.stream()).toList()))
                .toList();
    List<Figure> figures = new ArrayList<>();
    for (Part part : parts) {
      String suffix =
          parts.size() == 1 ? "" : " (" + (figures.size() + 1) + " of " + parts.size() + ")";
      figures.add(
          new Figure(
              name + suffix,
              title + suffix,
              part.hasWhiskers() ? caption : caption.replace(WHISKERS, ""),
              kind,
              positionLabel,
              part.ticks,
              valueLabel,
              part.series,
              guides));
    }
    return figures;
  }

  private record Part(List<Figure.Tick> ticks, List<Figure.Series> series) {
    boolean hasWhiskers() {
      return series.stream()
          .flatMap(each -> each.points().stream())
          .anyMatch(point -> Double.isFinite(point.low()));
    }
  }

  private Part barsAt(List<Figure.Tick> some) {
    double first = some.get(0).position();
    List<Figure.Series> moved = new ArrayList<>();
    for (Figure.Series each : series) {
      moved.add(
          new Figure.Series(
              each.name(),
              each.points().stream()
                  .filter(p -> p.position() >= first && p.position() < first + some.size())
                  .map(
                      p ->
                          new Figure.Point(
                              p.position() - first, p.value(), p.low(), p.high(), List.of()))
                  .toList(),
              each.hue()));
    }
    return new Part(
        some.stream().map(tick -> new Figure.Tick(tick.position() - first, tick.label())).toList(),
        moved);
  }

  private static Figure.Series coloured(String name, List<Figure.Point> points) {
    return new Figure.Series(
        name, points, Catalog.BUNDLED.providerIn(name).map(ChartBuilder::hue).orElse(null));
  }

  private static Figure.Hue hue(Catalog.Provider provider) {
    return HUES.get(Catalog.BUNDLED.providers().indexOf(provider) % HUES.size());
  }

  private List<Integer> indices() {
    return IntStream.range(0, ticks.size()).boxed().toList();
  }

  /** As a share of the whole axis; NaN if a tick has no place on it. */
  private static double smallestGap(List<Figure.Tick> ticks) {
    double[] at = ticks.stream().mapToDouble(Figure.Tick::position).toArray();
    return IntStream.range(1, at.length)
        .mapToDouble(i -> (at[i] - at[i - 1]) / (at[at.length - 1] - at[0]))
        .min()
        .orElse(Double.NaN);
  }
}
