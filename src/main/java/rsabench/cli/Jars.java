package rsabench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import rsabench.results.BadInputException;

/** Tells jars from other files. */
final class Jars {
  private Jars() {}

  static boolean isJar(Path file) {
    try {
      require(file);
      return file.toString().endsWith(".jar") || holdsBenchmarks(file);
    } catch (BadInputException notOne) {
      if (file.toString().endsWith(".jar") && !Files.isDirectory(file)) {
        throw notOne;
      }
      return false;
    }
  }

  /** Under another name, only its content tells it from a zip of results. */
  private static boolean holdsBenchmarks(Path file) {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return zip.getEntry("META-INF/BenchmarkList") != null;
    } catch (IOException e) {
      throw BadInputException.cannot("read", file, e);
    }
  }

  static void require(Path file) {
    try {
      new ZipFile(file.toFile()).close();
    } catch (ZipException e) {
      throw new BadInputException(
          file + " is not a jar, or is truncated: " + e.getMessage() + ".", e);
    } catch (IOException e) {
      throw BadInputException.cannot("read", file, e);
    }
  }
}
