package rsabench.results;

/** The two sides of a comparison. */
public enum Side implements Labelled {
  BASELINE,
  CANDIDATE;

  public Side other() {
    return this == BASELINE ? CANDIDATE : BASELINE;
  }
}
