package rsabench.results.read.jmh;

import static rsabench.results.BadInputException.refusal;

import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.results.BadInputException;

/** The numbers of one CSV file, which all have the same decimal mark. */
final class CsvNumbers {
  private static final Set<String> UNKNOWN =
      Set.of("", "NaN", "Infinity", "-Infinity", "+INF", "-INF", "∞");
  private static final String SPACES = " \u00a0\u202f'";

  /** A mark that cannot be a thousands separator, going by the digits around it. */
  private static final Pattern CERTAIN_MARK =
      Pattern.compile("-?(?:\\d*([.,])(?:\\d{1,2}|\\d{4,})|(?:0|\\d{4,})([.,])\\d{3})(?:[eE].*)?");

  private static final Pattern WHOLE =
      Pattern.compile("\\d{1,15}|\\d{1,3}([.," + SPACES + "]\\d{3}){1,4}");

  private final char mark;
  private final Pattern decimal;

  private CsvNumbers(char mark) {
    this.mark = mark;
    String fraction = "[" + mark + "]\\d+";
    // Only with a fraction: a spreadsheet that misreads 23.484553 saves it as 23.484.553.
    String grouped = "\\d{1,3}([" + (mark == '.' ? ',' : '.') + SPACES + "]\\d{3}){1,9}" + fraction;
    decimal = Pattern.compile("[-+]?(\\d+|\\d*" + fraction + "|" + grouped + ")([eE][-+]?\\d+)?");
  }

  /** Takes the mark from the values, or else from the heading {@code Score Error (99,9%)}. */
  static CsvNumbers of(Stream<String> values, String errorHeading) {
    return new CsvNumbers(
        values
            .map(value -> CERTAIN_MARK.matcher(value.strip()))
            .filter(Matcher::matches)
            .map(found -> Objects.requireNonNullElse(found.group(1), found.group(2)).charAt(0))
            .findFirst()
            .orElse(errorHeading.contains("99,9") ? ',' : '.'));
  }

  @Nullable Double decimal(String cell, String place) {
    String text = cell.strip();
    if (UNKNOWN.contains(text)) {
      return null;
    }
    if (!decimal.matcher(text).matches()) {
      throw refusal("reading/csv-number", place, text, mark);
    }
    double value =
        Double.parseDouble(text.replaceAll("[^-+\\deE" + mark + "]", "").replace(',', '.'));
    return Double.isFinite(value) ? value : null;
  }

  static @Nullable Long whole(String cell, String place) {
    String text = cell.strip().replaceFirst("[.,]00?$", "");
    if (UNKNOWN.contains(text)) {
      return null;
    }
    if (!WHOLE.matcher(text).matches()) {
      throw new BadInputException(place + ": '" + text + "' is not a whole number.");
    }
    return Long.valueOf(text.replaceAll("\\D", ""));
  }
}
