package rsabench.analysis.history;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import rsabench.analysis.judge.VerdictRule;
import rsabench.analysis.stats.ChangePoints;
import rsabench.analysis.stats.Estimate;

/**
 * What one case did over time.
 *
 * @param lateRise the log ratio by which its last runs lie far above those before, where they are
 *     too few for a step; else 0
 */
record Trend(
    Series series, List<ChangePoints.Piece> pieces, List<StepOrDrift> changes, double lateRise) {
  /** With fewer, the noise is unknown and no step could have three runs on each side. */
  static final int FEWEST_RUNS = 6;

  /** No measurement repeats better from day to day. */
  private static final double LEAST_NOISE = 0.004;

  boolean endsSlow() {
    return lateRise > 0;
  }

  static Trend of(Series series, MachineKinds kinds, double falseAlarms, double threshold) {
    List<Integer> runs = series.runs();
    double[] logs = kinds.levelled(series);
    if (runs.size() < FEWEST_RUNS) {
      // The noise is unknown, so only a rise that no gate may pass stands out.
      double rise = logs[logs.length - 1] - Arrays.stream(logs).min().orElseThrow();
      return new Trend(
          series, List.of(), List.of(), VerdictRule.isAlarming(Math.exp(rise)) ? rise : 0);
    }
    ChangePoints points = new ChangePoints(logs, kinds.of(runs), falseAlarms, LEAST_NOISE);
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
    double rise = logs[end] - last.at(end).value();
    boolean slow = points.isFarOff(end, last) && rise > Math.log1p(threshold);
    return new Trend(series, pieces, changes, slow ? rise : 0);
  }
}
