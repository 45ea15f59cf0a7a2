package rsabench.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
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
        result -> result.interval(statistic).times(1 / scale.size()));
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
        });
  }

  private List<Figure> figures(
      List<CaseResult> results, String valueLabel, Function<CaseResult, Interval> value) {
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
    return PanelFigures.numbered(
        Lists.parts(series, Figure.MAX_SERIES),
        (part, suffix) ->
            new Figure(
                title + suffix,
                title + suffix,
                caption + " " + PanelFigures.WHISKERS,
                Figure.Kind.LINES,
                positions.label(positionLabel),
                positions.ticks(),
                valueLabel,
                part));
  }
}
