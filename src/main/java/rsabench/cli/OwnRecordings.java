package rsabench.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;

/** Flight Recorder's recordings of this process, which hold its environment. */
final class OwnRecordings {
  private OwnRecordings() {}

  /** Returns whether there was one. The runtime must have the module jdk.jfr. */
  static boolean discard() {
    if (!FlightRecorder.isInitialized()) {
      return false;
    }
    boolean any = false;
    for (Recording recording : FlightRecorder.getFlightRecorder().getRecordings()) {
      try (recording) {
        recording.setDestination(null);
        recording.setDumpOnExit(false);
        any = true;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return any;
  }
}
