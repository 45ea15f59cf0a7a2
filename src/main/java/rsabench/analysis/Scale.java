package rsabench.analysis;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import rsabench.document.Cell;
import rsabench.results.Unit;

/**
 * The unit in which a column or an axis is shown.
 *
 * @param size in seconds a call, or calls a second
 */
public record Scale(String label, double size) {
  private static final List<Scale> TIMES =
      List.of(
          new Scale("ns", 1e-9), new Scale("µs", 1e-6), new Scale("ms", 1e-3), new Scale("s", 1));
  private static final List<Scale> RATES =
      List.of(new Scale("ops/s", 1), new Scale("million ops/s", 1e6));

  /** The largest unit in which the middle of the cases' range is still 1 or more. */
  static Scale fitting(List<CaseResult> results, Statistic statistic) {
    DoubleSummaryStatistics range =
        results.stream()
            .mapToDouble(result -> Math.abs(result.value(statistic)))
            .filter(value -> value > 0)
            .summaryStatistics();
    double middle = Math.sqrt(range.getMin()) * Math.sqrt(range.getMax());
    Unit unit = results.get(0).unit();
    List<Scale> scales =
        switch (unit.kind()) {
          case TIME -> TIMES;
          case RATE -> RATES;
          case OTHER -> List.of(new Scale(unit.label(), 1));
        };
    // From 0.9995, three digits round up to 1.00.
    return scales.stream()
        .filter(scale -> middle / scale.size >= 0.9995)
        .reduce(scales.get(0), (smaller, larger) -> larger);
  }

  /** One case's value with its own unit, for a sentence. */
  public static String phrase(CaseResult result, Statistic statistic) {
    Scale scale = fitting(List.of(result), statistic);
    return Cell.measured(result.value(statistic) / scale.size).text() + " " + scale.label;
  }

  /** Converts a number that is in a case's own unit. */
  double of(CaseResult result, double own) {
    return own * result.unit().factor() / size;
  }
}
