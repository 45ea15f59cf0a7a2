package rsabench.measure.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import rsabench.results.BadInputException;

/** A short hash of the code on a class path that can change a measurement. */
public final class CodeHash {
  /** What chooses cases or reports on them, and what differs between two builds of one source. */
  private static final Pattern IRRELEVANT =
      Pattern.compile(
          "META-INF/(maven/.*|[^/]*)|rsabench/(?!(bench|crypto|fork|catalog|measure|study/peers)/).*");

  private CodeHash() {}

  /** Of our own jar. */
  public static String ofProduct(List<Path> classPath) {
    return of(classPath, IRRELEVANT.asMatchPredicate().negate());
  }

  public static String ofJars(List<Path> jars) {
    return of(jars, name -> !name.startsWith("META-INF/"));
  }

  private static String of(List<Path> classPath, Predicate<String> counts) {
    StringBuilder files = new StringBuilder();
    for (Path entry : classPath.stream().filter(Files::isRegularFile).toList()) {
      try (ZipFile jar = new ZipFile(entry.toFile())) {
        jar.stream()
            .filter(file -> !file.isDirectory() && counts.test(file.getName()))
            .map(file -> file.getName() + " " + file.getCrc() + "\n")
            .sorted()
            .forEach(files::append);
      } catch (IOException e) {
        throw BadInputException.cannot("read", entry, e);
      }
    }
    return UUID.nameUUIDFromBytes(files.toString().getBytes(UTF_8)).toString();
  }
}
