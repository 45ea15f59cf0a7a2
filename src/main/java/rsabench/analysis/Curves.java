package rsabench.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import rsabench.document.Figure;
import rsabench.stats.Interval;

/**
 * A chart of cases that the caller sorts into lines, over a number that it reads from each.
 *
 * @param line names the line that a case is on
 * @param position a case's place across
 */
public record Curves(
    String title,
    String caption,
    String positionLabel,
    Function<CaseResult, String> line,
    ToIntFunction<CaseResult> position) {
  public List<Figure> times(List<CaseResult> results, Statistic statistic) {
    if (results.isEmpty()) {
      return List.of();
    }
    Scale scale = Scale.fitting(results, statistic);
    return figures(
        results,
        statistic.heading() + " time per call (" + scale.label() + ")",
        result -> result.interval(statistic).times(1 / scale.size()),
        false);
  }

  /** An amount of work over the median time that it takes. */
  public List<Figure> rates(
      List<CaseResult> results, String valueLabel, ToDoubleFunction<CaseResult> amount) {
    return figures(
        results,
        valueLabel,
        result -> {
          Interval time = result.interval(Statistic.MEDIAN);
          return new Interval(1 / time.value(), 1 / time.high(), 1 / time.low())
              .times(amount.applyAsDouble(result));
        },
        false);
  }

  /** Any value, beside the line on which it equals its position. */
  public List<Figure> againstIdeal(
      List<CaseResult> results, String valueLabel, Function<CaseResult, Interval> value) {
    return figures(results, valueLabel, value, true);
  }

  private List<Figure> figures(
      List<CaseResult> results,
      String valueLabel,
      Function<CaseResult, Interval> value,
      boolean ideal) {
    Positions positions =
        Positions.of(
            results.stream()
                .mapToInt(position)
                .distinct()
                .sorted()
                .mapToObj(Integer::toString)
                .toList());
    List<Figure.Series> series =
        Lists.grouped(results, line).stream()
            .map(
                cases ->
                    new Figure.Series(
                        line.apply(cases.get(0)),
                        cases.stream()
                            .sorted(Comparator.comparingInt(position))
                            .map(
                                result -> {
                                  Interval shown = value.apply(result);
                                  return new Figure.Point(
                                      positions.of(Integer.toString(position.applyAsInt(result))),
                                      shown.value(),
                                      shown.low(),
                                      shown.high(),
                                      List.of());
                                })
                            .toList()))
            .toList();
    List<Figure.Series> extra =
        ideal
            ? List.of(
                new Figure.Series(
                    "Ideal",
                    positions.values().stream()
                        .map(at -> Figure.Point.at(positions.of(at), Double.parseDouble(at)))
                        .toList()))
            : List.of();
    return PanelFigures.numbered(
        Lists.parts(series, Figure.MAX_SERIES - extra.size()),
        (part, suffix) ->
            new Figure(
                title + suffix,
                title + suffix,
                caption + " " + PanelFigures.WHISKERS,
                Figure.Kind.LINES,
                positions.label(positionLabel),
                positions.ticks(),
                valueLabel,
                Stream.concat(part.stream(), extra.stream()).toList()));
  }
}
