package rsabench.analysis.history;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import rsabench.analysis.stats.ChangePoints;

/**
 * What one case did over time.
 *
 * @param lateStrays how many of its last runs lie far from those before, but are too few for a step
 */
record Trend(
    Series series, List<ChangePoints.Piece> pieces, List<StepOrDrift> changes, int lateStrays) {
  /** With fewer, the noise is unknown and no step could have three runs on each side. */
  static final int FEWEST_RUNS = 6;

  /** No measurement repeats better from day to day. */
  private static final double LEAST_NOISE = 0.004;

  static Trend of(Series series, double falseAlarms, double threshold) {
    List<Integer> runs = series.runs();
    if (runs.size() < FEWEST_RUNS) {
      return new Trend(series, List.of(), List.of(), 0);
    }
    ChangePoints points =
        new ChangePoints(
            series.logs().stream().mapToDouble(log -> log).toArray(), falseAlarms, LEAST_NOISE);
    List<ChangePoints.Piece> pieces = points.pieces();
    List<StepOrDrift> changes = new ArrayList<>();
    for (int i = 0; i < pieces.size(); i++) {
      ChangePoints.Piece piece = pieces.get(i);
      if (i > 0) {
        points
            .step(pieces.get(i - 1), piece)
            .ifPresent(
                step ->
                    changes.add(
                        new StepOrDrift(
                            series.id(),
                            false,
                            runs.get(step.earliest() - 1),
                            runs.get(step.index()),
                            runs.get(step.latest()),
                            step.size())));
      }
      if (!piece.isLevel()) {
        int first = runs.get(piece.from());
        changes.add(
            new StepOrDrift(
                series.id(),
                true,
                first,
                first,
                runs.get(piece.to() - 1),
                piece.slope().times(piece.to() - 1.0 - piece.from())));
      }
    }
    changes.removeIf(change -> Math.abs(change.log().value()) < Math.log1p(threshold));
    ChangePoints.Piece last = pieces.get(pieces.size() - 1);
    long strays =
        IntStream.iterate(
                last.to() - 1,
                i ->
                    i >= last.from()
                        && points.isStray(i, last)
                        && series.logs().get(i) - last.at(i).value() > Math.log1p(threshold),
                i -> i - 1)
            .count();
    return new Trend(series, pieces, changes, (int) strays);
  }
}
