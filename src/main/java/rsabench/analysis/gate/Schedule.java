package rsabench.analysis.gate;

import static rsabench.text.Sentences.say;

import rsabench.results.Labelled;

/** How a live comparison runs the two forks of a pair. */
public enum Schedule implements Labelled {
  /** Both are alive, and measure in short turns. */
  TURNS,
  /** One after the other, each as its annotations say. */
  WHOLE_FORKS;

  public static final String EXPLANATION = say("gate/schedules");
}
