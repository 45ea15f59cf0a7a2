package rsabench.study.peers;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import rsabench.catalog.SkipReason;
import rsabench.measure.process.ChildProcess;
import rsabench.measure.process.ForkFailure;
import rsabench.measure.process.Privacy;

/** A peer's process, whose faults fail its case. */
record PeerProcess(ChildProcess process, Duration timeout) {
  /** Where the program is not on the PATH, its case is skipped for the reason given. */
  static PeerProcess start(List<String> command, Duration timeout, SkipReason ifAbsent)
      throws ForkFailure {
    try {
      return new PeerProcess(ChildProcess.start(command), timeout);
    } catch (IOException e) {
      throw ForkFailure.skipped(ifAbsent.text());
    }
  }

  String readLine() throws ForkFailure {
    try {
      String line = process.readLine(timeout);
      if (line == null) {
        throw failure("it ended early");
      }
      return line;
    } catch (TimeoutException e) {
      throw failure(ForkFailure.hang(timeout).cause);
    }
  }

  String ask() throws ForkFailure {
    try {
      process.writeEmptyLine();
    } catch (IOException e) {
      throw failure(e.getMessage());
    }
    return readLine();
  }

  /** Closes its input, and returns all that it still writes. */
  String finish() throws ForkFailure {
    try {
      return process.finish(timeout);
    } catch (IOException e) {
      throw failure(e.getMessage());
    } catch (TimeoutException e) {
      throw failure(ForkFailure.hang(timeout).cause);
    }
  }

  ForkFailure failure(@Nullable String cause) {
    process.kill();
    return new ForkFailure("The other program failed: " + Privacy.scrub(String.valueOf(cause)));
  }
}
