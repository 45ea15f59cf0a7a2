package rsabench.results.read;

import static rsabench.results.BadInputException.refusal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;

/** Refuses, before reading it, a file that is far larger than any result. */
public final class InputLimits {
  public static final long MAX_BYTES = 512L << 20;
  public static final int MAX_FILES = 10_000;
  public static final String GZIP = ".gz";

  /** Deflate cannot pack anything tighter. */
  private static final int MAX_PACKING = 1032;

  private InputLimits() {}

  /** Unpacks a file whose name ends in {@code .gz}, and holds its content to the limit too. */
  public static InputStream open(Path file, String name) throws IOException {
    require(name, Files.size(file));
    if (isPacked(file) && Files.size(file) > MAX_BYTES / MAX_PACKING) {
      require(name, unpackedSize(file, MAX_BYTES));
    }
    return unpacked(file);
  }

  /** Counts what really comes out, since a header can state any size. It stops past the most. */
  public static long unpackedSize(Path file, long most) throws IOException {
    try (InputStream in = unpacked(file)) {
      return IOUtils.skip(in, most + 1);
    }
  }

  public static void require(String name, long bytes) {
    if (bytes > MAX_BYTES) {
      throw refusal("reading/too-large", name, MAX_BYTES >> 20);
    }
  }

  private static InputStream unpacked(Path file) throws IOException {
    InputStream in = Files.newInputStream(file);
    try {
      return isPacked(file) ? new GZIPInputStream(in, 1 << 16) : in;
    } catch (IOException notGzip) {
      in.close();
      throw notGzip;
    }
  }

  private static boolean isPacked(Path file) {
    return file.toString().endsWith(GZIP);
  }
}
