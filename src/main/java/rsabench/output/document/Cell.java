package rsabench.output.document;

import java.math.RoundingMode;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a table shows in one place.
 *
 * @param aside what follows in brackets, such as its bounds; a page sets it quieter
 * @param value the number to sort by, or NaN
 * @param tone present for a verdict
 */
public record Cell(
    String main, String aside, double value, @Nullable Tone tone, @Nullable Link link) {
  public static final Cell UNKNOWN = text("n/a");

  public static final Cell NOT_MEASURED = text("not measured");

  private static final Pattern NUMBER = Pattern.compile("\\d[\\d,]*(\\.\\d+)?");

  public Cell(String text, double value) {
    this(text, "", value, null, null);
  }

  public static Cell verdict(String text, Tone tone) {
    return new Cell(text, "", Double.NaN, tone, null);
  }

  public static Cell text(String text) {
    return new Cell(text, Double.NaN);
  }

  /** A measured value, to three significant digits. */
  public static Cell measured(double value) {
    return Double.isFinite(value) ? new Cell(Numbers.significant(value), value) : UNKNOWN;
  }

  public static Cell metered(double value) {
    return Double.isFinite(value) ? measured(value) : NOT_MEASURED;
  }

  /** As a source has it: sorted by its value if it is a number, and with its brackets aside. */
  public static Cell printed(Object value) {
    String text = value.toString();
    if (NUMBER.matcher(text).matches()) {
      return new Cell(text, Double.parseDouble(text.replace(",", "")));
    }
    String[] parts = text.split(" (?=\\()", 2);
    return new Cell(parts[0], parts.length > 1 ? parts[1] : "", Double.NaN, null, null);
  }

  public static Cell count(@Nullable Number count) {
    return count == null
        ? UNKNOWN
        : new Cell(Numbers.exact(count.doubleValue()), count.doubleValue());
  }

  /** Two bounds: "6.40 to 6.65". Unequal ones that would round alike are rounded apart. */
  public static Cell range(double low, double high) {
    if (!Double.isFinite(low) || !Double.isFinite(high)) {
      return UNKNOWN;
    }
    String from = Numbers.significant(low);
    String to = Numbers.significant(high);
    if (from.equals(to) && low < high) {
      from = Numbers.significant(low, RoundingMode.FLOOR);
      to = Numbers.significant(high, RoundingMode.CEILING);
    }
    return new Cell(from + " to " + to, low);
  }

  /** A value, and its bounds where they are known: "6.52 (6.40 to 6.65)". */
  public static Cell bounded(double value, double low, double high) {
    Cell point = measured(value);
    Cell range = range(low, high);
    return point.isKnown() && range.isKnown() ? point.withAside(range.text()) : point;
  }

  public boolean isKnown() {
    return !equals(UNKNOWN);
  }

  public Cell withAside(String remark) {
    return new Cell(main, (aside + " (" + remark + ")").stripLeading(), value, tone, link);
  }

  public Cell linkedTo(Link target) {
    return new Cell(main, aside, value, tone, target);
  }

  public String text() {
    return aside.isEmpty() ? main : main + " " + aside;
  }
}
