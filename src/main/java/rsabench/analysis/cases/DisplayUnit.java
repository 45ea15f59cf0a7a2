package rsabench.analysis.cases;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import rsabench.analysis.stats.Interval;
import rsabench.results.Unit;

/**
 * The unit in which a column or an axis is shown.
 *
 * @param size in seconds a call, or calls a second
 */
public record DisplayUnit(String label, double size) {
  private static final List<DisplayUnit> TIMES =
      List.of(
          new DisplayUnit("ns", 1e-9),
          new DisplayUnit("µs", 1e-6),
          new DisplayUnit("ms", 1e-3),
          new DisplayUnit("s", 1));
  private static final List<DisplayUnit> RATES =
      List.of(new DisplayUnit("ops/s", 1), new DisplayUnit("million ops/s", 1e6));

  /** The largest unit in which the middle of the cases' range is still 1 or more. */
  public static DisplayUnit fitting(List<CaseResult> results, Statistic statistic) {
    DoubleSummaryStatistics range =
        results.stream()
            .mapToDouble(result -> Math.abs(result.value(statistic)))
            .filter(value -> value > 0)
            .summaryStatistics();
    double middle = Math.sqrt(range.getMin()) * Math.sqrt(range.getMax());
    Unit unit = results.isEmpty() ? Unit.of("") : results.get(0).unit();
    return switch (unit.kind()) {
      case TIME -> largest(TIMES, middle);
      case RATE -> largest(RATES, middle);
      case OTHER -> new DisplayUnit(unit.label(), 1);
    };
  }

  public static DisplayUnit ofTime(double seconds) {
    return largest(TIMES, seconds);
  }

  private static DisplayUnit largest(List<DisplayUnit> units, double middle) {
    // From 0.9995, three digits round up to 1.00.
    return units.stream()
        .filter(shown -> middle / shown.size >= 0.9995)
        .reduce(units.get(0), (smaller, larger) -> larger);
  }

  public Interval interval(CaseResult result, Statistic statistic) {
    return result.interval(statistic).times(1 / size);
  }

  /** Converts a number that is in a case's own unit. */
  public double of(CaseResult result, double own) {
    return own * result.unit().factor() / size;
  }
}
