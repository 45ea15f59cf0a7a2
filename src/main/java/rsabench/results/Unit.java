package rsabench.results;

import java.util.Map;

/**
 * A unit of JMH's.
 *
 * @param factor converts to seconds a call, or to calls a second; 1 for any other quantity
 */
public record Unit(String label, Kind kind, double factor) {
  private static final Map<String, Double> SECONDS =
      Map.of(
          "ns", 1e-9, "nsec", 1e-9, "us", 1e-6, "usec", 1e-6, "ms", 1e-3, "msec", 1e-3, "s", 1.0,
          "sec", 1.0, "min", 60.0, "hr", 3600.0);

  public enum Kind {
    TIME,
    RATE,
    OTHER
  }

  public static Unit of(String label) {
    boolean rate = label.startsWith("ops/");
    // Early versions wrote single shots as a bare "ms".
    String time = rate ? label.substring("ops/".length()) : label.replace("/op", "");
    Double seconds =
        time.equals("day") ? Double.valueOf(86_400) : SECONDS.get(time.replace('µ', 'u'));
    if (seconds == null) {
      return new Unit(label, Kind.OTHER, 1);
    }
    return rate ? new Unit(label, Kind.RATE, 1 / seconds) : new Unit(label, Kind.TIME, seconds);
  }

  /** Equal for the units that convert to each other. */
  public String quantity() {
    return kind == Kind.OTHER ? label : kind.name();
  }
}
