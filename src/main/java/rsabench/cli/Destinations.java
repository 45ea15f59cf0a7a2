package rsabench.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.render.ReportFolder;
import rsabench.results.BadInputException;
import rsabench.results.ResultFiles;
import rsabench.results.RunFolder;

/** Where commands write, and what they must never write over. */
final class Destinations {
  private static final DateTimeFormatter FOLDER_NAME =
      DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

  private Destinations() {}

  static Path runFolder(@Nullable Path chosen) {
    return chosen == null ? Path.of("results", FOLDER_NAME.format(Instant.now())) : chosen;
  }

  /** A report replaces its own files, but never an input or the report of another run. */
  static void requireHarmless(Path out, List<Path> inputs) {
    if (new RunFolder(out).holdsRun() && inputs.stream().noneMatch(input -> same(input, out))) {
      throw new BadInputException(
          out + " holds a run, whose own report would be lost. Choose another --out.");
    }
    ReportFolder.files(out).forEach(file -> requireNoInput(file, inputs, "--out"));
  }

  /** A report on many inputs goes into none of them, where it would be taken for a run. */
  static void requireApart(Path out, List<Path> inputs) {
    if (inputs.stream().anyMatch(input -> same(input, out))) {
      throw new BadInputException(out + " is an input. Choose another --out.");
    }
  }

  /** Finds out before any measuring whether a file can be written, and empties it. */
  static void claim(Path file, List<Path> inputs, String option) {
    requireNoInput(
        file,
        inputs.stream()
            .flatMap(
                input ->
                    Files.isDirectory(input)
                        ? Stream.concat(Stream.of(input), new RunFolder(input).files().stream())
                        : Stream.of(input))
            .toList(),
        option);
    write(file, "");
  }

  static void write(Path file, String text) {
    try {
      Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
      Files.writeString(file, text);
    } catch (IOException e) {
      throw BadInputException.cannot("write to", file, e);
    }
  }

  private static void requireNoInput(Path file, List<Path> inputs, String option) {
    if (inputs.stream().anyMatch(input -> same(input, file) || isResultIn(input, file))) {
      throw new BadInputException(
          file + " is an input, and the report would overwrite it. Choose another " + option + ".");
    }
  }

  private static boolean isResultIn(Path folder, Path file) {
    if (!Files.isRegularFile(file)
        || !file.toAbsolutePath().normalize().startsWith(folder.toAbsolutePath().normalize())
        || new RunFolder(folder).holdsRun()) {
      return false;
    }
    try {
      return !ResultFiles.read(file).measurements().isEmpty();
    } catch (BadInputException e) {
      return !(e instanceof BadInputException.NotResults);
    }
  }

  private static boolean same(Path input, Path other) {
    try {
      return Files.exists(input) && Files.exists(other) && Files.isSameFile(input, other);
    } catch (IOException e) {
      throw BadInputException.cannot("write to", other, e);
    }
  }
}
