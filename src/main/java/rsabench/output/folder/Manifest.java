package rsabench.output.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The files that we wrote into a folder, as {@code sha256sum} lists them. It is only ever asked
 * about a name and never supplies one, so no line in it can lead to another file.
 */
final class Manifest {
  static final String NAME = ".rsa-bench.sha256";
  private static final String GAP = "  ";

  private final Set<String> lines = new LinkedHashSet<>();
  private final Set<String> names = new HashSet<>();

  static Manifest read(Path file) throws IOException {
    Manifest manifest = new Manifest();
    // Any bytes are text in this encoding, so a damaged line merely matches no file.
    for (String line : Files.readAllLines(file, ISO_8859_1)) {
      int gap = line.indexOf(GAP);
      if (gap > 0) {
        manifest.lines.add(line);
        manifest.names.add(line.substring(gap + GAP.length()));
      }
    }
    return manifest;
  }

  void add(String name, Path file) throws IOException {
    lines.add(line(name, file));
    names.add(name);
  }

  boolean lists(String name) {
    return names.contains(name);
  }

  boolean matches(String name, Path file) throws IOException {
    return lists(name) && lines.contains(line(name, file));
  }

  Path write(Path file) throws IOException {
    return Files.writeString(file, String.join("\n", lines) + "\n", ISO_8859_1);
  }

  private static String line(String name, Path file) throws IOException {
    return new DigestUtils("SHA-256").digestAsHex(file) + GAP + name;
  }
}
