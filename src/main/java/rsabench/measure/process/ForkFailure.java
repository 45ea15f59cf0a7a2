package rsabench.measure.process;

import static rsabench.text.Sentences.say;

import java.time.Duration;
import rsabench.fork.Message;
import rsabench.results.run.CaseStatus;

/** A fork threw, hung or died, and is gone. The message is the cause, fit to show. */
public final class ForkFailure extends Exception {
  private static final long serialVersionUID = 1L;

  private final CaseStatus.State state;

  public ForkFailure(String cause) {
    this(CaseStatus.State.FAILED, cause);
  }

  public ForkFailure(CaseStatus.State state, String cause) {
    super(cause);
    this.state = state;
  }

  public static ForkFailure skipped(String reason) {
    return new ForkFailure(CaseStatus.State.SKIPPED, reason);
  }

  /** The cause to give for a process that fell silent. */
  public static Message.Failure hang(Duration timeout) {
    return new Message.Failure(say("process/hung", timeout.toSeconds()), false, "");
  }

  public ForkOutcome.Stopped outcome() {
    return new ForkOutcome.Stopped(state, String.valueOf(getMessage()));
  }
}
