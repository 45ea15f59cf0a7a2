package rsabench.results.run;

/** The kind of experiment that a run's folder holds. */
public enum RunKind {
  SUITES,
  PAPERS,
  ADVICE,
  LOAD,
  /** One side of a live comparison. */
  COMPARISON
}
