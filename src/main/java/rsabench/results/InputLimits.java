package rsabench.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Refuses, before reading it, a file that is far larger than any result. */
final class InputLimits {
  static final long MAX_BYTES = 512L << 20;

  private InputLimits() {}

  static Path checked(Path file) throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new BadInputException(
          file
              + " is larger than the limit of "
              + (MAX_BYTES >> 20)
              + " MiB. Split it, or write it without raw data (-Djmh.json.rawData=false).");
    }
    return file;
  }
}
