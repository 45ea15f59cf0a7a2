package rsabench.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import rsabench.document.Figure;
import rsabench.document.Numbers;
import rsabench.results.Mode;
import rsabench.stats.Interval;

/** The charts of one panel. Where one would be too crowded to read, there are several. */
final class PanelFigures {
  private static final int MAX_BARS = 30;
  static final String WHISKERS = "Whiskers show 95% intervals, where the data give one.";
  private static final List<Double> TAIL_RANKS = List.of(0.0, 50.0, 90.0, 99.0, 99.9, 99.99);

  private final Panel panel;
  private final Scale scale;

  PanelFigures(Panel panel) {
    this.panel = panel;
    this.scale = panel.scale();
  }

  /** Lines over the numeric dimension with the most values, or bars if there is none. */
  List<Figure> chosen() {
    return panel.dimensions().stream()
        .filter(Dimension::isNumeric)
        .max(Comparator.comparingInt(Dimension::size))
        .map(x -> lines(x, x.name()))
        .orElseGet(this::bars);
  }

  List<Figure> lines(Dimension x, String xLabel) {
    Positions positions = Positions.of(x.values());
    List<Figure.Series> series = series(x, result -> point(positions.of(x.of(result)), result));
    return numbered(
        Lists.parts(series, Figure.MAX_SERIES),
        (part, suffix) ->
            new Figure(
                panel.title() + suffix,
                panel.title() + suffix,
                panel.quantity() + " against " + x.name() + ". " + WHISKERS,
                Figure.Kind.LINES,
                positions.label(xLabel),
                positions.ticks(),
                valueLabel(panel.quantity()),
                part));
  }

  /** Every shot as a dot, over each value of a dimension. */
  List<Figure> spread(Dimension x, String xLabel) {
    List<String> values = x.values();
    List<Figure.Series> series =
        series(
            x,
            result ->
                new Figure.Point(
                    x.rank(result),
                    scale.of(result, result.summary().median()),
                    scale.of(result, result.summary().percentile(25)),
                    scale.of(result, result.summary().percentile(75)),
                    result.measurement().primary().iterations().stream()
                        .map(shot -> scale.of(result, shot.value(0)))
                        .toList()));
    return numbered(
        Lists.parts(series, Figure.MAX_SERIES),
        (part, suffix) ->
            new Figure(
                panel.title() + " distribution" + suffix,
                panel.title() + ": distribution" + suffix,
                "Each dot is one call. A box spans the middle half, with a line at the median.",
                Figure.Kind.SPREAD,
                xLabel,
                ticks(values),
                valueLabel("Time per call"),
                part));
  }

  /** The time of single calls against their percentile, spaced so that the tail is readable. */
  List<Figure> latency() {
    if (panel.mode() != Mode.SAMPLE_TIME || panel.statistic() != Statistic.MEDIAN) {
      return List.of();
    }
    List<Figure.Series> series =
        panel.results().stream()
            .map(result -> new Figure.Series(seriesName(result, panel.dimensions()), tail(result)))
            .toList();
    int reach = series.stream().mapToInt(each -> each.points().size()).max().orElse(0);
    List<String> labels =
        TAIL_RANKS.stream()
            .limit(reach)
            .map(rank -> rank == 0 ? "min" : "p" + Numbers.exact(rank))
            .toList();
    return numbered(
        Lists.parts(series, Figure.MAX_SERIES),
        (part, suffix) ->
            new Figure(
                panel.title() + " latency" + suffix,
                panel.title() + ": latency distribution" + suffix,
                "Each line goes as far into the tail as its number of calls supports.",
                Figure.Kind.LINES,
                "Percentile of single calls",
                ticks(labels),
                valueLabel("Time per call"),
                part));
  }

  private List<Figure.Point> tail(CaseResult result) {
    List<Figure.Point> points = new ArrayList<>();
    for (int i = 0; i < TAIL_RANKS.size(); i++) {
      double time = result.summary().supportedPercentile(TAIL_RANKS.get(i));
      if (!Double.isNaN(time)) {
        points.add(Figure.Point.at(i, scale.of(result, time)));
      }
    }
    return points;
  }

  private List<Figure> bars() {
    Optional<Dimension> colours =
        panel
            .across()
            .filter(across -> panel.dimensions().size() > 1 && across.size() <= Figure.MAX_SERIES);
    List<List<CaseResult>> categories =
        colours.map(panel::along).orElseGet(() -> Lists.parts(panel.results(), 1));
    return numbered(
        Lists.parts(categories, MAX_BARS / colours.map(Dimension::size).orElse(1)),
        (part, suffix) -> bars(part, colours, suffix));
  }

  private Figure bars(
      List<List<CaseResult>> categories, Optional<Dimension> colours, String suffix) {
    List<Dimension> named = colours.map(panel::without).orElse(panel.dimensions());
    Map<String, List<Figure.Point>> points = new LinkedHashMap<>();
    colours.ifPresent(
        d -> d.values().forEach(value -> points.put(d.phrase(value), new ArrayList<>())));
    List<String> labels = new ArrayList<>();
    for (List<CaseResult> category : categories) {
      for (CaseResult result : category) {
        points
            .computeIfAbsent(
                Panel.phrase(result, colours.stream().toList()), unused -> new ArrayList<>())
            .add(point(labels.size(), result));
      }
      CaseResult first = category.get(0);
      labels.add(named.isEmpty() ? first.id().method() : join(named, d -> d.label(first)));
    }
    return new Figure(
        panel.title() + suffix,
        panel.title() + suffix,
        panel.quantity()
            + (panel.isRate() ? "; higher is faster. " : "; lower is faster. ")
            + WHISKERS,
        Figure.Kind.BARS,
        join(named, Dimension::name),
        ticks(labels),
        valueLabel(panel.quantity()),
        points.entrySet().stream().map(e -> new Figure.Series(e.getKey(), e.getValue())).toList());
  }

  private List<Figure.Series> series(Dimension x, Function<CaseResult, Figure.Point> point) {
    return panel.along(x).stream()
        .map(
            line ->
                new Figure.Series(
                    seriesName(line.get(0), panel.without(x)), line.stream().map(point).toList()))
        .toList();
  }

  /** A word needs no name beside it in a legend; a number or a boolean does. */
  private static String seriesName(CaseResult result, List<Dimension> dimensions) {
    return dimensions.stream()
        .map(
            dimension ->
                dimension.of(result).matches("(?!true$|false$)\\p{L}.*")
                    ? dimension.label(result)
                    : dimension.phrase(dimension.of(result)))
        .collect(Collectors.joining(", "));
  }

  private Figure.Point point(double position, CaseResult result) {
    Interval shown = result.interval(panel.statistic()).times(1 / scale.size());
    return new Figure.Point(position, shown.value(), shown.low(), shown.high(), List.of());
  }

  private String valueLabel(String quantity) {
    return quantity + " (" + scale.label() + ")";
  }

  private static String join(List<Dimension> dimensions, Function<Dimension, String> text) {
    return dimensions.stream().map(text).collect(Collectors.joining(" / "));
  }

  private static List<Figure.Tick> ticks(List<String> labels) {
    return IntStream.range(0, labels.size())
        .mapToObj(i -> new Figure.Tick(i, labels.get(i)))
        .toList();
  }

  static <T> List<Figure> numbered(List<T> parts, BiFunction<T, String, Figure> figure) {
    return IntStream.range(0, parts.size())
        .mapToObj(
            i ->
                figure.apply(
                    parts.get(i),
                    parts.size() == 1 ? "" : " (" + (i + 1) + " of " + parts.size() + ")"))
        .toList();
  }
}
