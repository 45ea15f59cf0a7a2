package rsabench.output.document;

/** One thing that a command judged, for a CI server's list of tests. */
public record Check(String group, String name, Outcome outcome, String detail) {
  public enum Outcome {
    PASSED,
    UNDECIDED,
    FAILED
  }
}
