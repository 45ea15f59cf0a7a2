package rsabench.run;

/** A fork threw, hung or died, and is gone. The message is the cause, fit to show. */
final class ForkFailure extends Exception {
  private static final long serialVersionUID = 1L;

  ForkFailure(String cause) {
    super(cause);
  }

  /** Its case is skipped, and has not failed. */
  static ForkFailure unsupported(String reason) {
    return new ForkFailure(ForkOutcome.Failed.UNSUPPORTED + reason);
  }
}
