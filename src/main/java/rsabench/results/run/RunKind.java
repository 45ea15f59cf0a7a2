package rsabench.results.run;

/** The kind of experiment that a run's folder holds. */
public enum RunKind {
  SUITES,
  PAPERS,
  ADVICE,
  LOAD,
  /** One side of a live comparison. */
  COMPARISON;

  /** For a record from before its kind was stored. A paper's name ends in its year. */
  static RunKind implied(Request request, boolean paired) {
    if (paired) {
      return COMPARISON;
    }
    if (request.isLoad()) {
      return LOAD;
    }
    if (request.suites().contains("advise")) {
      return ADVICE;
    }
    return request.suites().stream().anyMatch(name -> name.matches(".*-\\d{4}")) ? PAPERS : SUITES;
  }
}
