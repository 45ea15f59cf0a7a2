package rsabench.results.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import rsabench.results.BadInputException;

/** The small tables that users write by hand or in a spreadsheet. */
public final class CsvFiles {
  /** With the number of its last line. */
  public record Row(long line, List<String> cells) {}

  private CsvFiles() {}

  /**
   * Without blank rows and comments. The delimiter is the pattern's first group, or else a comma.
   */
  public static List<Row> rows(String text, String name, Pattern delimiter) {
    String found =
        delimiter.matcher(text).results().map(each -> each.group(1)).findFirst().orElse(",");
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(found)
            .setTrim(true)
            .setIgnoreSurroundingSpaces(true)
            .setCommentMarker('#')
            .get();
    List<Row> rows = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        // A spreadsheet pads an empty row with commas, and may quote a comment.
        if (!String.join("", record).matches("(?is)\\s*|#.*|sep=")) {
          rows.add(new Row(parser.getCurrentLineNumber(), record.toList()));
        }
      }
    } catch (IOException e) {
      throw BadInputException.cannot("read", name, e);
    } catch (UncheckedIOException e) {
      throw new BadInputException(
          name + " is not valid CSV: " + requireNonNull(e.getCause()).getMessage() + ".", e);
    }
    return rows;
  }
}
