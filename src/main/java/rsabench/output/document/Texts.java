package rsabench.output.document;

import java.util.List;
import java.util.Locale;

/** Users' text, made fit to show. */
public final class Texts {
  /** How many items of a list a sentence names. */
  public static final int FEW = 5;

  private Texts() {}

  /** Spells out the characters that a terminal would obey or a reader could not see. */
  public static String visible(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      if (isHidden(c)) {
        int common = "\n\r\t".indexOf(c);
        shown.append(common < 0 ? escaped(c) : "\\" + "nrt".charAt(common));
      } else {
        shown.appendCodePoint(c);
      }
    }
    return shown.toString();
  }

  /** A code point as a Java escape. */
  public static String escaped(int codePoint) {
    return String.format(Locale.ROOT, "\\u%04x", codePoint);
  }

  /** At most {@code limit} characters. The middle goes, since names often differ at their ends. */
  public static String shortened(String text, int limit) {
    if (text.codePointCount(0, text.length()) <= limit) {
      return text;
    }
    int tail = (limit - 3) / 2;
    return text.substring(0, text.offsetByCodePoints(0, limit - 3 - tail))
        + "..."
        + text.substring(text.offsetByCodePoints(text.length(), -tail));
  }

  /** The first few items, and how many more there are. */
  public static String firstFew(List<String> items, String separator) {
    int shown = Math.min(items.size(), FEW);
    return String.join(separator, items.subList(0, shown))
        + (shown == items.size() ? "" : separator + "and " + (items.size() - shown) + " more");
  }

  private static boolean isHidden(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      // XML has no place for these two.
      default -> c == 0xFFFE || c == 0xFFFF;
    };
  }
}
