package rsabench.results.json;

import static rsabench.text.Sentences.say;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A record that is being read cannot take a value. {@link JsonFiles} adds the file and place. */
public final class JsonFieldException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int LONGEST_QUOTE = 60;

  /** Below the value that is being read, such as {@code key.bits}; empty for that value itself. */
  final String field;

  public JsonFieldException(String field, String message) {
    super(message);
    this.field = field;
  }

  public static JsonFieldException wrong(String field, String expected, @Nullable Object found) {
    String shown = "";
    if (found instanceof Map || found instanceof List) {
      shown = found instanceof Map ? "an object" : "an array";
    } else if (found != null && !found.equals(Double.NaN)) {
      shown = "'" + found + "'";
    }
    shown = shown.substring(0, Math.min(shown.length(), LONGEST_QUOTE));
    return new JsonFieldException(field, say("reading/wrong-value", expected, shown));
  }

  public static void checkRange(String field, long value, long least, long most) {
    if (value < least || value > most) {
      throw wrong(field, "a whole number from " + least + " to " + most, value);
    }
  }

  public static void checkPositive(String field, String expected, double value) {
    if (Double.isNaN(value) || value <= 0) {
      throw wrong(field, expected, value);
    }
  }
}
