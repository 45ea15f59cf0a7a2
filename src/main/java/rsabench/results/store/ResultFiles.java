package rsabench.results.store;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import rsabench.results.BadInputException;
import rsabench.results.read.InputLimits;
import rsabench.results.read.JmhCsvReader;
import rsabench.results.read.JmhJsonReader;
import rsabench.results.read.OtherFormats;
import rsabench.results.read.TextReader;
import rsabench.results.run.ResultSet;
import rsabench.results.secrets.Secrets;

/** Opens any input. Its content decides the format, since JMH writes CSV under any name. */
public final class ResultFiles {
  private static final int HEAD_CHARS = 1 << 16;

  /** A log may hold a few. A file with more is no text. */
  private static final int STRAY_NULS = 16;

  /** Not a log whose lines start with a time or a level in brackets. */
  private static final Pattern JSON =
      Pattern.compile("\\s*+(\\{\\s*+([\"}]|\\z)|\\[\\s*+([{\\[\\]\"]|[\\d\\s,.]*+\\]?\\s*+\\z))");

  private static final Pattern JMH_FIELD =
      Pattern.compile("\"(primaryMetric|jmhVersion)\"|\\A[\\s\\[\\]{]*+(\"benchmark\"|\\z)");
  private static final Pattern RESULT_NAME = Pattern.compile("(?is).*\\.(json|s?csv)(\\.gz)?");

  private ResultFiles() {}

  /** Reads a result file, a run's folder, a folder of result files, or a zip of a folder. */
  public static ResultSet read(String name) {
    try {
      return read(Path.of(name));
    } catch (InvalidPathException e) {
      throw new BadInputException("Cannot read " + name + ": " + e.getReason() + ".", e);
    }
  }

  public static ResultSet read(Path path) {
    if (Files.isDirectory(path) || Zips.isZip(path)) {
      return Zips.inside(path, ResultFolder::read).named(path.toString());
    }
    try (BufferedReader text = open(path)) {
      ResultSet results = read(text, path.toString());
      if (results.measurements().isEmpty()) {
        throw new BadInputException(
            path + " holds no results. JMH leaves out every benchmark that throws: see its log.");
      }
      return results;
    } catch (IOException e) {
      throw BadInputException.cannot("read", path, e);
    }
  }

  /** UTF-8, or what a byte-order mark says. Despite its name, this reader takes any text. */
  public static BufferedReader open(Path file) throws IOException {
    return new BufferedReader(
        XmlStreamReader.builder().setInputStream(InputLimits.open(file)).get());
  }

  private static ResultSet read(BufferedReader text, String name) throws IOException {
    text.mark(HEAD_CHARS + 1);
    char[] buffer = new char[HEAD_CHARS];
    String head = new String(buffer, 0, IOUtils.read(text, buffer));
    text.reset();
    if (head.isBlank() && RESULT_NAME.matcher(name).matches()) {
      throw new BadInputException(
          name
              + " is empty. JMH creates its result file at the start and fills it at the end, so"
              + " that run was probably interrupted or is still going.");
    }
    if (JSON.matcher(head).lookingAt()) {
      return json(text, name, head);
    }
    Optional<Character> delimiter = JmhCsvReader.delimiter(head);
    if (delimiter.isPresent()) {
      return ResultSet.ofFile(name, JmhCsvReader.read(text, name, delimiter.get()));
    }
    boolean binary = head.chars().filter(c -> c == 0).count() > STRAY_NULS;
    return (binary ? Optional.<ResultSet>empty() : TextReader.read(text, name))
        .orElseThrow(() -> unknown(name, head));
  }

  private static ResultSet json(BufferedReader text, String name, String head) throws IOException {
    try {
      return ResultSet.ofFile(name, JmhJsonReader.read(text, name));
    } catch (BadInputException e) {
      if (JMH_FIELD.matcher(head).find()) {
        throw e;
      }
      throw OtherFormats.reason(head)
          .map(reason -> new BadInputException.NotResults(name, reason))
          .orElseGet(
              () ->
                  new BadInputException.NotResults(
                      String.valueOf(e.getMessage()), "is JSON, but not JMH's", e));
    }
  }

  private static BadInputException unknown(String name, String head) {
    Optional<String> known = head.isBlank() ? Optional.of("is empty.") : OtherFormats.reason(head);
    if (known.isPresent()) {
      return new BadInputException.NotResults(name, known.get());
    }
    // Masked before it is cut, which could leave half a secret that no longer looks like one.
    String start =
        Secrets.mask(head.strip().lines().findFirst().orElse(""))
            .replaceFirst("(?s)(.{40}).+", "$1...");
    return new BadInputException.NotResults(
        name
            + ", line 1: not JMH JSON, JMH CSV, JMH's table or log, or the output of `openssl"
            + " speed` or `bssl speed`. It starts '"
            + start
            + "'. If it is one of those, save it as UTF-8 text.",
        "holds no results",
        null);
  }
}
