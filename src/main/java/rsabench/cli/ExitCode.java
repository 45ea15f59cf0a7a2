package rsabench.cli;

/** The exit codes. Scripts depend on them. */
final class ExitCode {
  static final int OK = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;
  static final int UNDECIDED = 3;
  static final int OUR_FAULT = 4;

  private ExitCode() {}
}
