package rsabench.results;

import java.util.Arrays;
import java.util.Optional;

/** JMH's benchmark modes. */
public enum Mode {
  THROUGHPUT("thrpt", "Throughput", "throughput"),
  AVERAGE_TIME("avgt", "Average time", "average time"),
  SAMPLE_TIME("sample", "Sampling time", "single calls"),
  SINGLE_SHOT("ss", "Single shot", "single shots");

  private final String label;
  private final String title;
  private final String description;

  Mode(String label, String title, String description) {
    this.title = title;
    this.label = label;
    this.description = description;
  }

  public static Optional<Mode> labelled(String label) {
    return Arrays.stream(values()).filter(mode -> mode.label.equalsIgnoreCase(label)).findFirst();
  }

  /** From the line "# Benchmark mode:" of a log. */
  public static Optional<Mode> titled(String text) {
    return Arrays.stream(values()).filter(mode -> text.startsWith(mode.title)).findFirst();
  }

  /** The name that JMH's files and options use. */
  public String label() {
    return label;
  }

  public String description() {
    return description;
  }
}
