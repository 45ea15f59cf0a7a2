package rsabench.results.store;

import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import rsabench.results.BadInputException;
import rsabench.results.read.InputLimits;
import rsabench.results.read.OtherFormats;
import rsabench.results.read.TextReader;
import rsabench.results.read.jmh.JmhCsvReader;
import rsabench.results.read.jmh.JmhJsonReader;
import rsabench.results.read.jmh.JmhTextReader;
import rsabench.results.read.speed.SpeedReader;
import rsabench.results.run.ResultSet;
import rsabench.results.secrets.Secrets;

/** Opens any input. Its content decides the format, since JMH writes CSV under any name. */
public final class ResultFiles {
  private static final int HEAD_CHARS = 1 << 16;

  private static final List<Function<TextReader, TextReader.Format>> CONSOLE_FORMATS =
      List.of(JmhTextReader::new, SpeedReader::new);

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
    return read(path, path.toString());
  }

  /** The name is what the results and any message call it. */
  static ResultSet read(Path path, String name) {
    if (Files.isDirectory(path) || Zips.isZip(path, name)) {
      return Zips.inside(path, name, ResultFolder::read).named(name);
    }
    try (BufferedReader text = open(path, name)) {
      ResultSet results = read(text, name);
      if (results.measurements().isEmpty()) {
        throw refusal("reading/no-results", name);
      }
      return results;
    } catch (IOException e) {
      throw BadInputException.cannot("read", name, e);
    }
  }

  public static BufferedReader open(Path file) throws IOException {
    return open(file, file.toString());
  }

  /** UTF-8, or what a byte-order mark says. Despite its name, this reader takes any text. */
  private static BufferedReader open(Path file, String name) throws IOException {
    return new BufferedReader(
        XmlStreamReader.builder().setInputStream(InputLimits.open(file, name)).get());
  }

  private static ResultSet read(BufferedReader text, String name) throws IOException {
    text.mark(HEAD_CHARS + 1);
    char[] buffer = new char[HEAD_CHARS];
    String head = new String(buffer, 0, IOUtils.read(text, buffer));
    text.reset();
    if (head.isBlank() && RESULT_NAME.matcher(name).matches()) {
      throw refusal("reading/empty-result", name);
    }
    if (JSON.matcher(head).lookingAt()) {
      return json(text, name, head);
    }
    OtherFormats.refuseContainer(name, head);
    Optional<Character> delimiter = JmhCsvReader.delimiter(head);
    if (delimiter.isPresent()) {
      return ResultSet.ofFile(name, JmhCsvReader.read(text, name, delimiter.get()));
    }
    return TextReader.read(text, name, CONSOLE_FORMATS).orElseThrow(() -> unknown(name, head));
  }

  private static ResultSet json(BufferedReader text, String name, String head) throws IOException {
    try {
      return ResultSet.ofFile(name, JmhJsonReader.read(text, name));
    } catch (BadInputException e) {
      if (JMH_FIELD.matcher(head).find()) {
        throw e;
      }
      OtherFormats.refuseText(name, head);
      throw new BadInputException.NotResults(
          String.valueOf(e.getMessage()), "is JSON, but not JMH's", "", e);
    }
  }

  private static BadInputException.NotResults unknown(String name, String head) {
    if (head.isBlank()) {
      return new BadInputException.NotResults(name, "is empty", "");
    }
    OtherFormats.refuseText(name, head);
    // Masked before it is cut, which could leave half a secret that no longer looks like one.
    String start =
        Secrets.mask(head.strip().lines().findFirst().orElse(""))
            .replaceFirst("(?s)(.{40}).+", "$1...");
    return new BadInputException.NotResults(
        say("reading/unknown-format", name, start), "holds no results", "", null);
  }
}
