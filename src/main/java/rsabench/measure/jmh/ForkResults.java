package rsabench.measure.jmh;

import java.io.File;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rsabench.fork.Message;
import rsabench.fork.ResourceProfiler;
import rsabench.fork.TurnProfiler;
import rsabench.measure.process.ForkOutcome;
import rsabench.measure.process.Privacy;
import rsabench.results.CaseId;
import rsabench.results.Iteration;
import rsabench.results.KeyWork;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.Unit;

/** Turns what a JMH fork sent into a measurement that is not yet scored. */
final class ForkResults {
  /** Drops the binary noise of JMH's unit conversion (23.456000000000003), and nothing measured. */
  private static final MathContext PRECISION = new MathContext(14);

  private ForkResults() {}

  /** The notes on resources and on the work of keys become secondary metrics. */
  static ForkOutcome.Measured measured(
      CaseId id, Message.Results results, Map<String, String> notes, Path scratch) {
    Map<String, Metric> secondary = new HashMap<>();
    results.secondary.forEach((name, series) -> secondary.put(name, metric(series)));
    Map<String, String> otherNotes = new HashMap<>();
    for (Map.Entry<String, String> note : notes.entrySet()) {
      if (note.getKey().startsWith(ResourceProfiler.PREFIX)) {
        String[] nameAndUnit = note.getKey().split(" ", 2);
        double value = Double.parseDouble(note.getValue());
        secondary.put(
            nameAndUnit[0], Metric.ofScore(nameAndUnit[1], Double.isNaN(value) ? null : value));
      } else if (note.getKey().equals(KeyWork.METRIC)) {
        secondary.put(KeyWork.METRIC, KeyWork.parse(note.getValue()));
      } else if (note.getKey().equals(TurnProfiler.PAUSED_NOTE)) {
        subtract(note.getValue().split(" ", -1), results.primary);
      } else {
        otherNotes.put(note.getKey(), note.getValue());
      }
    }
    Map<String, Object> settings = new LinkedHashMap<>(results.settings);
    settings.put(
        "jvmArgs",
        results.flags.stream()
            .map(flag -> Privacy.scrub(flag.replace(scratch + File.separator, "")))
            .toList());
    return new ForkOutcome.Measured(
        new Measurement(id, 1, settings, metric(results.primary), secondary), otherNotes);
  }

  /** JMH's clock ran on while a shot waited for its next turn. */
  private static void subtract(String[] pausedNanos, Message.Series shots) {
    double nanosInUnit = Unit.of(shots.unit).factor() * 1e9;
    for (int i = 0; i < pausedNanos.length; i++) {
      double[] shot = shots.values.get(i);
      shot[0] = (Math.rint(shot[0] * nanosInUnit) - Long.parseLong(pausedNanos[i])) / nanosInUnit;
    }
  }

  private static Metric metric(Message.Series series) {
    List<Iteration> iterations = new ArrayList<>();
    for (int i = 0; i < series.values.size(); i++) {
      double[] values = series.values.get(i);
      for (int j = 0; j < values.length; j++) {
        if (Double.isFinite(values[j])) {
          values[j] = BigDecimal.valueOf(values[j]).round(PRECISION).doubleValue();
        }
      }
      iterations.add(new Iteration(values, series.counts.get(i)));
    }
    return Metric.ofFork(series.unit, iterations);
  }
}
