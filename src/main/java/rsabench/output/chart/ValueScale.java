package rsabench.output.chart;

import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import rsabench.output.document.Figure;
import rsabench.output.document.Numbers;

/**
 * The value axis of a figure: logarithmic where the values span decades, otherwise from zero.
 *
 * @param lower in plotted units, which on a log scale are powers of ten
 */
record ValueScale(boolean logarithmic, double lower, double upper) {
  private static final double LOG_FROM_SPAN = 10;

  /** An interval over two forks can be enormous. Beyond this it runs off the chart. */
  private static final double WHISKER_REACH = 2;

  static ValueScale of(Figure figure) {
    List<Figure.Point> points = figure.series().stream().flatMap(s -> s.points().stream()).toList();
    DoubleSummaryStatistics values =
        known(
            points.stream()
                .flatMap(p -> Stream.concat(Stream.of(p.value()), p.observations().stream())));
    if (values.getCount() == 0) {
      return new ValueScale(false, 0, 1);
    }
    DoubleSummaryStatistics bounds =
        known(points.stream().flatMap(p -> Stream.of(p.low(), p.high())));
    if (figure.kind() == Figure.Kind.CHANGES) {
      double guide = figure.guides().stream().mapToDouble(Math::abs).max().orElse(0);
      double reach =
          WHISKER_REACH * Math.max(1 + 2 * guide, Math.max(values.getMax(), -values.getMin()));
      double low = Math.min(Math.min(values.getMin(), -guide), Math.max(bounds.getMin(), -reach));
      double high = Math.max(Math.max(values.getMax(), guide), Math.min(bounds.getMax(), reach));
      double margin = 0.06 * Math.max(1, high - low);
      return new ValueScale(false, low - margin, high + margin);
    }
    double least =
        Math.min(values.getMin(), Math.max(bounds.getMin(), values.getMin() / WHISKER_REACH));
    double most =
        Math.max(values.getMax(), Math.min(bounds.getMax(), values.getMax() * WHISKER_REACH));
    if (least > 0 && values.getMax() / values.getMin() >= LOG_FROM_SPAN) {
      double margin = 0.05 * (Math.log10(most) - Math.log10(least));
      return new ValueScale(true, Math.log10(least) - margin, Math.log10(most) + margin);
    }
    if (figure.kind() == Figure.Kind.TIMELINE && least > 0) {
      // From zero, a step of a few percent would not show.
      return new ValueScale(false, 0.95 * least, 1.05 * most);
    }
    return new ValueScale(false, Math.min(0, 1.06 * least), most > 0 ? 1.06 * most : 1);
  }

  /** Where a value is plotted; NaN stays NaN. */
  double position(double value) {
    return Math.max(lower, Math.min(upper, unclipped(value)));
  }

  boolean holds(double value) {
    return unclipped(value) >= lower && unclipped(value) <= upper;
  }

  private double unclipped(double value) {
    return logarithmic ? Math.log10(Math.max(0, value)) : value;
  }

  List<Figure.Tick> ticks() {
    Stream<BigDecimal> values = logarithmic ? decades() : steps();
    return values
        .map(BigDecimal::doubleValue)
        .map(value -> new Figure.Tick(logarithmic ? Math.log10(value) : value, label(value)))
        .filter(tick -> tick.position() >= lower && tick.position() <= upper)
        .toList();
  }

  private Stream<BigDecimal> decades() {
    List<Integer> digits = upper - lower > 3.5 ? List.of(1) : List.of(1, 2, 5);
    return IntStream.rangeClosed((int) Math.floor(lower), (int) Math.ceil(upper))
        .boxed()
        .flatMap(power -> digits.stream().map(digit -> BigDecimal.valueOf(digit, -power)));
  }

  /** Up to seven round steps. */
  private Stream<BigDecimal> steps() {
    double rough = upper / 7 - lower / 7;
    int power = (int) Math.floor(Math.log10(rough));
    BigDecimal step =
        Stream.of(1, 2, 5)
            .map(digit -> BigDecimal.valueOf(digit, -power))
            .filter(candidate -> candidate.doubleValue() >= rough)
            .findFirst()
            .orElse(BigDecimal.valueOf(10, -power));
    long first = (long) Math.floor(lower / step.doubleValue());
    return LongStream.rangeClosed(first, first + 8)
        .mapToObj(i -> step.multiply(BigDecimal.valueOf(i)));
  }

  private static String label(double value) {
    double size = Math.abs(value);
    return size == 0 || (size >= 1e-6 && size < 1e12)
        ? Numbers.exact(value)
        : Numbers.significant(value);
  }

  private static DoubleSummaryStatistics known(Stream<Double> values) {
    // Far from overflow, so that margins and spans stay finite.
    return values
        .mapToDouble(value -> value)
        .filter(value -> Math.abs(value) < 1e300)
        .summaryStatistics();
  }
}
