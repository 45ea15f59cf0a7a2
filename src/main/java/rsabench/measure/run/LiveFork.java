package rsabench.measure.run;

import java.util.OptionalLong;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.ForkOutcome;

/** A running fork. It is idle except during a call of one of these methods. */
public interface LiveFork {
  /** Lets it measure one iteration. */
  void takeTurn() throws ForkFailure;

  /** Of its JVM. */
  default OptionalLong pid() {
    return OptionalLong.empty();
  }

  /** Lets it exit after its last turn, and returns what it measured. */
  ForkOutcome.Measured finish() throws ForkFailure;
}
