package rsabench.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    List<Recording> recordings = FlightRecorder.getFlightRecorder().getRecordings();
    String folder = System.getProperty("jdk.jfr.repository", System.getProperty("java.io.tmpdir"));
    try {
      for (Recording recording : recordings) {
        // Closing writes it out, and with no destination newer JDKs choose one themselves.
        Path bin = Files.createTempFile(Path.of(folder), "discarded", null);
        try (recording) {
          recording.setDestination(bin);
        } finally {
          Files.delete(bin);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return !recordings.isEmpty();
  }
}
