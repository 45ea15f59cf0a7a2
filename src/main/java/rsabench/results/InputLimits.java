package rsabench.results;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** Refuses, before reading it, a file that is far larger than any result. */
final class InputLimits {
  static final long MAX_BYTES = 512L << 20;
  static final String GZIP = ".gz";

  private InputLimits() {}

  /** Unpacks a file whose name ends in {@code .gz}, and holds its content to the limit too. */
  static InputStream open(Path file) throws IOException {
    require(file, Files.size(file));
    if (!file.toString().endsWith(GZIP)) {
      return Files.newInputStream(file);
    }
    return BoundedInputStream.builder()
        .setInputStream(new GZIPInputStream(new ByteArrayInputStream(Files.readAllBytes(file))))
        .setMaxCount(MAX_BYTES)
        .setOnMaxCount((most, count) -> require(file, count + 1))
        .get();
  }

  private static void require(Path file, long bytes) {
    if (bytes > MAX_BYTES) {
      throw new BadInputException(
          file
              + " is larger than the limit of "
              + (MAX_BYTES >> 20)
              + " MiB. Split it, or write it without raw data (-Djmh.json.rawData=false).");
    }
  }
}
