package rsabench.measure.process;

import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import rsabench.results.BadInputException;

/** The temporary folder, where forks keep their files and native providers unpack themselves. */
public final class TempFolder {
  /** Enough for the largest provider's library, so that with less it is the likely cause. */
  private static final long LEAST_BYTES = 16L << 20;

  private TempFolder() {}

  /** Refuses one that cannot be used, before that shows as some fork's or provider's fault. */
  public static void require() {
    FileUtils.deleteQuietly(create().toFile());
  }

  /** A new folder inside it. */
  public static Path create() {
    Path root = Path.of(System.getProperty("java.io.tmpdir"));
    try {
      Path folder = Files.createTempDirectory(root, "rsabench").toAbsolutePath();
      if (isFull(root)) {
        Files.delete(folder);
        throw full(root);
      }
      return folder;
    } catch (IOException e) {
      throw new BadInputException(
          say(
              "process/temp-unusable",
              BadInputException.cannot("write to the temporary folder", root, e).getMessage()),
          e);
    }
  }

  /** After a fork has failed: if the folder has filled up, the benchmark is not to blame. */
  public static void requireRoom(Path folder) {
    if (Files.isDirectory(folder) && isFull(folder)) {
      throw full(folder.resolveSibling(""));
    }
  }

  private static boolean isFull(Path folder) {
    return folder.toFile().getUsableSpace() < LEAST_BYTES;
  }

  private static BadInputException full(Path root) {
    return refusal("process/temp-full", root, LEAST_BYTES >> 20);
  }
}
