package rsabench.cli.options;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static rsabench.results.BadInputException.refusal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.output.folder.ReportFolder;
import rsabench.output.render.JunitFormat;
import rsabench.output.render.ReportFiles;
import rsabench.results.BadInputException;
import rsabench.results.Side;
import rsabench.results.run.Request;
import rsabench.results.run.RunKind;
import rsabench.results.store.ResultFiles;
import rsabench.results.store.RunFolder;

/** Where commands write, and what they must never write over. */
public final class Destinations {
  public static final String JUNIT_SUITE = "RSA Bench compare";
  private static final int JUNIT_OPENING_BYTES = 200;
  private static final DateTimeFormatter FOLDER_NAME =
      DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

  private Destinations() {}

  public static Path runFolder(@Nullable Path chosen) {
    return chosen == null ? Path.of("results", FOLDER_NAME.format(Instant.now())) : chosen;
  }

  /** The folder for a new run, once it is certain that neither the run nor its report harms it. */
  public static Path freeRunFolder(@Nullable Path chosen, Request request) {
    Path folder = runFolder(chosen);
    if (!holdsReadableRun(folder)) {
      requireNoMeasurements(folder);
      requireFreeForReport(folder, request);
    }
    return folder;
  }

  /** The same for a live comparison, whose runs lie in a folder for each side. */
  public static void requireFreeForSides(Path folder) {
    for (Side side : Side.values()) {
      if (!holdsReadableRun(folder.resolve(side.label()))) {
        requireNoMeasurements(folder.resolve(side.label()));
      }
    }
    check(folder, ReportFolder::requireFreeForAnyReport);
  }

  /** Finds out before measuring whether the report on it could be saved. */
  public static void requireFreeForReport(Path folder, Request request) {
    check(folder, ReportFolder::requireFreeForAnyReport);
    if (request.kind() == RunKind.PAPERS) {
      check(
          folder,
          report ->
              report.requireFree(
                  List.of(ReportFiles.CLAIMS, ReportFiles.PUBLISHED, ReportFiles.REFERENCES)));
    }
  }

  /** A report replaces its own files, but never an input or the report of another run. */
  public static void requireHarmless(Path out, List<Path> inputs) {
    if (new RunFolder(out).holdsRun() && inputs.stream().noneMatch(input -> same(input, out))) {
      throw new BadInputException(
          out + " holds a run, whose own report would be lost. Choose another --out.");
    }
    ReportFiles.formats().forEach(name -> requireNoInput(out.resolve(name), inputs, "--out"));
    check(out, report -> report.requireFree(ReportFiles.formats()));
  }

  /** A report on many inputs goes into none of them, where it would be taken for a run. */
  public static void requireApart(Path out, List<Path> inputs) {
    if (inputs.stream().anyMatch(input -> same(input, out))) {
      throw new BadInputException(out + " is an input. Choose another --out.");
    }
  }

  /** Finds out before any measuring whether a JUnit file may be written, and empties it. */
  public static void claim(Path file, List<Path> inputs, String option) {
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
    if (Files.isRegularFile(file) && !isEmptyOrOurJunit(file)) {
      throw refusal("cli/not-our-file", file, option);
    }
    write(file, "");
  }

  public static void write(Path file, String text) {
    try {
      Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
      Files.writeString(file, text);
    } catch (IOException e) {
      throw BadInputException.cannot("write to", file, e);
    }
  }

  private static boolean isEmptyOrOurJunit(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      String opening = new String(in.readNBytes(JUNIT_OPENING_BYTES), UTF_8);
      // A script gets an empty one from mktemp.
      return opening.isEmpty() || JunitFormat.isOf(JUNIT_SUITE, opening);
    } catch (IOException e) {
      throw BadInputException.cannot("write to", file, e);
    }
  }

  /** Such a folder is refused when the run is created, with advice that fits a run. */
  private static boolean holdsReadableRun(Path folder) {
    try {
      new RunFolder(folder).read();
      return true;
    } catch (BadInputException notARun) {
      return false;
    }
  }

  private static void requireNoMeasurements(Path folder) {
    for (Path file : new RunFolder(folder).files()) {
      // A run drafts each of its files under the second name.
      for (Path taken : List.of(file, Path.of(file + ".part"))) {
        if (Files.exists(taken, NOFOLLOW_LINKS)) {
          throw new BadInputException(
              taken + " exists, and a run needs that name. Move it away, or choose another --out.");
        }
      }
    }
  }

  private interface FolderCheck {
    void on(ReportFolder folder) throws IOException;
  }

  private static void check(Path folder, FolderCheck check) {
    try {
      check.on(ReportFolder.open(folder));
    } catch (IOException e) {
      throw BadInputException.cannot("write to", folder, e);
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
