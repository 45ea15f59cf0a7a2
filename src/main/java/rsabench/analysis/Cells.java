package rsabench.analysis;

import java.util.Optional;
import rsabench.document.Cell;
import rsabench.stats.Interval;

/** Intervals as a table shows them. */
public final class Cells {
  private Cells() {}

  public static Cell of(Interval interval) {
    return Cell.bounded(interval.value(), interval.low(), interval.high());
  }

  static Cell ofAny(Optional<Interval> interval) {
    return of(interval.orElse(Interval.UNKNOWN));
  }
}
