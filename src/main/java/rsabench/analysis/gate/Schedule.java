package rsabench.analysis.gate;

import static rsabench.text.Sentences.say;

/** How a live comparison runs the two forks of a pair. */
public enum Schedule {
  /** Both are alive, and measure in short turns. */
  TURNS("turns"),
  /** One after the other, each as its annotations say. */
  WHOLE_FORKS("whole forks");

  public static final String EXPLANATION = say("gate/schedules");

  private final String label;

  Schedule(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
