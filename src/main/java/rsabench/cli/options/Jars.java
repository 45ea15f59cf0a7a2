package rsabench.cli.options;

import static rsabench.results.BadInputException.refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import rsabench.results.BadInputException;

/** Tells jars from other files. */
public final class Jars {
  private Jars() {}

  public static boolean isJar(Path file) {
    try {
      require(file);
      // Under another name, only its content tells it from a zip of results.
      return file.toString().endsWith(".jar") || holds(file, "META-INF/BenchmarkList");
    } catch (BadInputException notOne) {
      if (file.toString().endsWith(".jar") && !Files.isDirectory(file)) {
        throw notOne;
      }
      return false;
    }
  }

  /** Refuses a jar that would measure its defaults, since it lacks the code behind an option. */
  public static void requireClass(Path jar, Class<?> needed, String options) {
    if (!holds(jar, "rsabench/.*/" + needed.getSimpleName() + "\\.class")) {
      throw refusal("cli/jar-too-old", jar, options);
    }
  }

  private static boolean holds(Path file, String entry) {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return zip.stream()
          .map(ZipEntry::getName)
          .anyMatch(Pattern.compile(entry).asMatchPredicate());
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
