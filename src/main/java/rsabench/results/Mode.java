package rsabench.results;

import java.util.Arrays;
import java.util.Optional;

/** JMH's benchmark modes. */
public enum Mode {
  THROUGHPUT("thrpt", "throughput"),
  AVERAGE_TIME("avgt", "average time"),
  SAMPLE_TIME("sample", "single calls"),
  SINGLE_SHOT("ss", "single shots");

  private final String label;
  private final String description;

  Mode(String label, String description) {
    this.label = label;
    this.description = description;
  }

  public static Optional<Mode> labelled(String label) {
    return Arrays.stream(values()).filter(mode -> mode.label.equalsIgnoreCase(label)).findFirst();
  }

  /** The name that JMH's files and options use. */
  public String label() {
    return label;
  }

  public String description() {
    return description;
  }
}
