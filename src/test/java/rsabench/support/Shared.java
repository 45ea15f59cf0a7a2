package rsabench.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Other people's files, which are not part of the project. A test that needs them skips without.
 */
public final class Shared {
  private Shared() {}

  public static Path data(String name) {
    Path path = Path.of("..", "shared", "data", name);
    assumeTrue(Files.exists(path), "no " + path);
    return path;
  }
}
