package rsabench.analysis.history;

import java.util.ArrayList;
import java.util.List;
import rsabench.analysis.stats.ChangePoints;
import rsabench.analysis.stats.Estimate;

/**
 * What one case did over time.
 *
 * @param endsSlow its last runs lie far above those before, but are too few for a step
 */
record Trend(
    Series series, List<ChangePoints.Piece> pieces, List<StepOrDrift> changes, boolean endsSlow) {
  /** With fewer, the noise is unknown and no step could have three runs on each side. */
  static final int FEWEST_RUNS = 6;

  /** No measurement repeats better from day to day. */
  private static final double LEAST_NOISE = 0.004;

  static Trend of(Series series, double falseAlarms, double threshold) {
    List<Integer> runs = series.runs();
    if (runs.size() < FEWEST_RUNS) {
      return new Trend(series, List.of(), List.of(), false);
    }
    ChangePoints points =
        new ChangePoints(
            series.logs().stream().mapToDouble(log -> log).toArray(), falseAlarms, LEAST_NOISE);
    List<ChangePoints.Piece> pieces = points.pieces();
    List<StepOrDrift> changes = new ArrayList<>();
    for (int i = 0; i < pieces.size(); i++) {
      ChangePoints.Piece piece = pieces.get(i);
      ChangePoints.Step step = i == 0 ? null : points.step(pieces.get(i - 1), piece).orElse(null);
      if (step != null) {
        int before = runs.get(step.earliest() - 1);
        int at = runs.get(step.index());
        int after = runs.get(step.latest());
        changes.add(new StepOrDrift(series.id(), false, before, at, after, step.size()));
      }
      if (!piece.isLevel()) {
        int first = runs.get(piece.from());
        Estimate rise = piece.slope().times(piece.to() - 1.0 - piece.from());
        changes.add(
            new StepOrDrift(series.id(), true, first, first, runs.get(piece.to() - 1), rise));
      }
    }
    changes.removeIf(change -> Math.abs(change.log().value()) < Math.log1p(threshold));
    ChangePoints.Piece last = pieces.get(pieces.size() - 1);
    int end = last.to() - 1;
    while (end >= last.from()
        && points.isStray(end, last)
        && series.logs().get(end) - last.at(end).value() > Math.log1p(threshold)) {
      end--;
    }
    return new Trend(series, pieces, changes, end < last.to() - 1);
  }
}
