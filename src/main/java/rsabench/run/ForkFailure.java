package rsabench.run;

/** A fork threw, hung or died, and is gone. The message is the cause, fit to show. */
final class ForkFailure extends Exception {
  private static final long serialVersionUID = 1L;

  ForkFailure(String cause) {
    super(cause);
  }
}
