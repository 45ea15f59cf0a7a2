package rsabench.results;

import java.util.HashMap;
import java.util.Map;

/** What {@code --resources} meters. A run stores each as a secondary metric. */
public enum Resource {
  ALLOCATED("allocated"),
  CPU("cpu"),
  ENERGY("energy"),
  PEAK_RESIDENT("peakResident");

  public static final String PREFIX = "resources.";

  private final String label;

  Resource(String label) {
    this.label = label;
  }

  public String metricName() {
    return PREFIX + label;
  }

  /** Adds the nth fork to those before it: the highest peak, and the mean of anything else. */
  public static Map<String, Metric> merged(
      Map<String, Metric> before, Map<String, Metric> latest, int fork) {
    Map<String, Metric> merged = new HashMap<>(latest);
    for (Map.Entry<String, Metric> each : merged.entrySet()) {
      Double old = before.getOrDefault(each.getKey(), each.getValue()).score();
      Double value = each.getValue().score();
      if (old != null && value != null) {
        boolean peak = each.getKey().equals(PEAK_RESIDENT.metricName());
        double score = peak ? Math.max(value, old) : old + (value - old) / fork;
        each.setValue(Metric.ofScore(each.getValue().unit(), score));
      }
    }
    return merged;
  }
}
