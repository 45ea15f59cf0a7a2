package rsabench.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rsabench.fork.ResourceProfiler;
import rsabench.results.Metric;

/** What {@link ResourceProfiler} noted, as the secondary metrics of a case. */
final class Resources {
  private Resources() {}

  static boolean isResource(String note) {
    return note.startsWith(ResourceProfiler.PREFIX);
  }

  /** Adds the nth fork to those before it: the highest peak, and the mean of anything else. */
  static Map<String, Metric> merged(
      Map<String, Metric> before, Map<String, String> notes, int fork) {
    Map<String, Metric> metrics = new HashMap<>();
    notes.forEach(
        (note, text) -> {
          if (isResource(note)) {
            String[] nameAndUnit = note.split(" ", 2);
            double value = Double.parseDouble(text);
            Metric old = before.get(nameAndUnit[0]);
            if (old != null && old.score() != null) {
              value =
                  note.contains("peak")
                      ? Math.max(value, old.score())
                      : old.score() + (value - old.score()) / fork;
            }
            metrics.put(
                nameAndUnit[0],
                new Metric(
                    nameAndUnit[1],
                    Double.isNaN(value) ? null : value,
                    null,
                    null,
                    Map.of(),
                    List.of()));
          }
        });
    return metrics;
  }
}
