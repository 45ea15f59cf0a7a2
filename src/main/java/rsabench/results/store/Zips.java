package rsabench.results.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.function.Function;
import rsabench.results.BadInputException;
import rsabench.results.read.InputLimits;

/** Opens a zip as a folder. Nothing is unpacked to disk. */
public final class Zips {
  /** A CI server zips what it is given, which may be a zip already. */
  private static final int DEEPEST = 3;

  private static final long LARGEST_SERIES = 8L << 30;

  private Zips() {}

  /** By its content, but not a jar or a spreadsheet, which are zips too. */
  public static boolean isZip(Path file) {
    return isZip(file, file.toString());
  }

  static boolean isZip(Path file, String name) {
    if (!Files.isRegularFile(file) || file.toString().matches("(?is).*\\.(jar|xlsx|ods)")) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(4), UTF_8).matches("PK(\\x03\\x04|\\x05\\x06)");
    } catch (IOException e) {
      throw BadInputException.cannot("read", name, e);
    }
  }

  /** Reads the folder that a zip holds. Any other path is read as it is. */
  public static <T> T inside(Path path, Function<Path, T> read) {
    return inside(path, path.toString(), read);
  }

  /** The same for a series, where the limits hold for each run and not for them all. */
  public static <T> T insideSeries(Path path, Function<Path, T> read) {
    return inside(path, path.toString(), true, read);
  }

  static <T> T inside(Path path, String name, Function<Path, T> read) {
    return inside(path, name, false, read);
  }

  private static <T> T inside(Path path, String name, boolean series, Function<Path, T> read) {
    if (!isZip(path)) {
      return read.apply(path);
    }
    try (FileSystem zip = FileSystems.newFileSystem(path)) {
      Path root = zip.getPath("/");

      // Zipping a folder puts that folder at the top.
      List<Path> top = ResultFolder.children(root);
      while (top.size() == 1 && Files.isDirectory(top.get(0))) {
        root = top.get(0);
        top = ResultFolder.children(root);
      }
      long total = 0;
      for (Path part : series ? top : List.of(root)) {
        long size = size(part, InputLimits.MAX_BYTES, 1);
        InputLimits.require("unpacked, it", size);
        total += size;
        if (total > LARGEST_SERIES) {
          throw refusal("reading/too-large", "unpacked, it", LARGEST_SERIES >> 20);
        }
      }
      return read.apply(root);
    } catch (BadInputException.NotResults e) {
      throw e.about(name);
    } catch (BadInputException e) {
      throw new BadInputException("In " + name + ": " + e.getMessage(), e);
    } catch (IOException | ProviderNotFoundException e) {
      throw new BadInputException(say("storing/damaged-zip", name), e);
    }
  }

  private static long size(Path root, long most, int depth) throws IOException {
    if (depth > DEEPEST) {
      throw refusal("storing/zips-too-deep", DEEPEST);
    }
    long size = 0;
    for (Path file : Files.isDirectory(root) ? ResultFolder.files(root) : List.of(root)) {
      long stated = Files.size(file);
      size += stated > most - size ? stated : InputLimits.unpackedSize(file, most - size);
      if (size <= most && isZip(file)) {
        try (FileSystem inner = FileSystems.newFileSystem(file)) {
          size += size(inner.getPath("/"), most - size, depth + 1);
        }
      }
      if (size > most) {
        break;
      }
    }
    return size;
  }
}
