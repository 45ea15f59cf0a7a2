package rsabench.analysis.gate;

/** How a live comparison runs the two forks of a pair. */
public enum Schedule {
  /** Both are alive, and measure in short turns. */
  TURNS("turns"),
  /** One after the other, each as its annotations say. */
  WHOLE_FORKS("whole forks");

  public static final String EXPLANATION =
      "A fork is one JVM. In turns, a fork of each side is alive and they measure alternately for 5"
          + " ms, which cancels changes in the machine's speed. Whole forks run one at a time, as"
          + " the benchmark's annotations say; they are right for any benchmark, but noisier.";

  private final String label;

  Schedule(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
