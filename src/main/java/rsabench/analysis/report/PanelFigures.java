package rsabench.analysis.report;

import static java.util.Objects.requireNonNull;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Figure;
import rsabench.output.document.Numbers;
import rsabench.results.Mode;

/** The charts of one panel. Any parameter or input in a series' name may be its provider. */
public record PanelFigures(Panel panel) {
  private static final List<Double> TAIL_RANKS = List.of(0.0, 50.0, 90.0, 99.0, 99.9, 99.99);

  /** Lines over the numeric dimension with the most values, or bars if there is none. */
  List<Figure> chosen() {
    return panel.dimensions().stream()
        .filter(Dimension::isNumeric)
        .max(Comparator.comparingInt(Dimension::size))
        .map(x -> lines(x, x.name()))
        .orElseGet(this::bars);
  }

  public List<Figure> lines(Dimension x, String xLabel) {
    ChartBuilder chart = ChartBuilder.lines(xLabel, x.values(), valueLabel(panel.quantity()));
    for (CaseSet line : panel.along(x)) {
      String name = seriesName(line.any(), panel.without(x));
      chart.forProvider(name).series(name, line.all(), x::rank, panel::shown);
      style(chart, line.any(), panel.without(x));
    }
    return chart.build(panel.title(), panel.quantity() + " against " + x.name() + ".");
  }

  /** Every shot as a dot, over each value of a dimension. */
  public List<Figure> spread(Dimension x, String xLabel) {
    ChartBuilder chart =
        ChartBuilder.named(Figure.Kind.SPREAD, xLabel, x.values(), valueLabel("Time per call"));
    for (CaseSet line : panel.along(x)) {
      String name = seriesName(line.any(), panel.without(x));
      chart.forProvider(name).series(name, line.all(), x::rank, this::quartiles, this::shots);
      style(chart, line.any(), panel.without(x));
    }
    String title = panel.title();
    return chart.build(title + " distribution", title + ": distribution", say("charts/spread"));
  }

  /** The time of single calls against their percentile, spaced so that the tail is readable. */
  public List<Figure> latency() {
    if (panel.mode() != Mode.SAMPLE_TIME || panel.statistic() != MEDIAN) {
      return List.of();
    }
    double furthest =
        panel.results().stream().flatMap(result -> tail(result).stream()).reduce(-1.0, Math::max);
    List<String> labels =
        TAIL_RANKS.stream()
            .filter(rank -> rank <= furthest)
            .map(rank -> rank == 0 ? "min" : "p" + Numbers.exact(rank))
            .toList();
    ChartBuilder chart =
        ChartBuilder.named(
            Figure.Kind.LINES, "Percentile of single calls", labels, valueLabel("Time per call"));
    for (CaseResult result : panel.results()) {
      String name = seriesName(result, panel.dimensions());
      Function<Double, Interval> time = rank -> Interval.bare(percentile(result, rank));
      chart.forProvider(name).series(name, tail(result), TAIL_RANKS::indexOf, time);
      style(chart, result, panel.dimensions());
    }
    String title = panel.title();
    return chart.build(title + " latency", title + ": latency distribution", say("charts/latency"));
  }

  /** Side by side, the dashes tell the input, and the colour tells the last of the other names. */
  private void style(ChartBuilder chart, CaseResult result, List<Dimension> names) {
    Dimension input = panel.inputsOfReport().orElse(null);
    if (input != null) {
      Dimension colours =
          names.stream()
              .filter(each -> !each.is(Dimension.INPUT))
              .reduce((first, next) -> next)
              .orElse(input);
      chart.inStyle(input.rank(result), panel.rankInReport(colours, result), colours.isProvider());
    }
  }

  private Interval quartiles(CaseResult result) {
    return new Interval(percentile(result, 50), percentile(result, 25), percentile(result, 75));
  }

  private List<Double> shots(CaseResult result) {
    return result.measurement().primary().iterations().stream()
        .map(shot -> panel.unit().of(result, shot.value(0)))
        .toList();
  }

  private static List<Double> tail(CaseResult result) {
    return TAIL_RANKS.stream()
        .filter(rank -> !Double.isNaN(result.summary().supportedPercentile(rank)))
        .toList();
  }

  private List<Figure> bars() {
    Dimension across = panel.dimensions().size() > 1 ? panel.across().orElse(null) : null;
    Dimension colours = across != null && across.size() <= Figure.MAX_SERIES ? across : null;
    List<Dimension> named = colours == null ? panel.dimensions() : panel.without(colours);
    List<String> labels = new ArrayList<>();
    Map<CaseResult, Integer> ticks = new LinkedHashMap<>();
    for (CaseSet row :
        colours == null ? panel.cases().groupBy(each -> each) : panel.along(colours)) {
      row.all().forEach(result -> ticks.put(result, labels.size()));
      labels.add(named.isEmpty() ? row.any().id().method() : join(named, d -> d.label(row.any())));
    }
    ChartBuilder chart =
        ChartBuilder.named(
            Figure.Kind.BARS, join(named, Dimension::name), labels, valueLabel(panel.quantity()));
    CaseSet ordered = new CaseSet(List.copyOf(ticks.keySet()));
    ToIntFunction<CaseResult> tick = result -> requireNonNull(ticks.get(result));
    if (colours == null) {
      chart.series("", ordered.all(), tick, panel::shown);
    } else {
      for (String name : colours.values().stream().map(colours::phrase).toList()) {
        List<CaseResult> own = ordered.where(colours::phrase, name).all();
        chart.forProvider(name).series(name, own, tick, panel::shown);
      }
    }
    return chart.build(panel.title(), say("charts/bars", panel.quantity(), panel.isRate()));
  }

  /** A word needs no name beside it in a legend; a number or a boolean does. */
  private static String seriesName(CaseResult result, List<Dimension> dimensions) {
    StringJoiner name = new StringJoiner(", ");
    for (Dimension each : dimensions) {
      String value = each.of(result);
      name.add(value.matches("(?!true$|false$)\\p{L}.*") ? each.label(result) : each.phrase(value));
    }
    return name.toString();
  }

  private double percentile(CaseResult result, double rank) {
    return panel.unit().of(result, result.summary().percentile(rank));
  }

  private String valueLabel(String quantity) {
    return quantity + " (" + panel.unit().label() + ")";
  }

  private static String join(List<Dimension> dimensions, Function<Dimension, String> text) {
    return dimensions.stream().map(text).collect(Collectors.joining(" / "));
  }
}
