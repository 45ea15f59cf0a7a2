package rsabench.results.read.jmh;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import rsabench.results.Metric;

/**
 * A score as JMH prints it. JMH never groups digits, so a comma is the decimal mark. A console may
 * have made its {@code ±} and {@code ≈} into any few characters.
 */
final class PrintedScore {
  static final String NUMBER = "\\d{1,30}+(?:[.,]\\d{1,30}+)?+";

  /** JMH prints only the power of ten of a score that would round to zero. */
  private static final String TINY = "[^\\s\\d]\\S{0,7}\\s(?:0|10[^\\s.,]{0,12})";

  private static final String SCORE = "(?<score>" + NUMBER + "|NaN|" + TINY + ")";
  private static final String ERROR = "(?<error>" + NUMBER + "|NaN)";
  private static final String UNIT = "\\s++(?<unit>[\\p{L}#%-]\\S*+)";

  /** Each has the groups score, error and unit. */
  static final String IN_TABLE =
      SCORE
          + "(?:(?:\\s*+[^\\s\\d]\\S{0,7}\\s++|\\s*+[^\\s\\d.,]{1,4}|\\s++)"
          + ERROR
          + ")?"
          + UNIT;

  static final String IN_LOG = SCORE + "(?:\\s++\\S{0,8}\\(99[.,]9%\\)\\s++" + ERROR + ")?" + UNIT;

  private static final double USUAL_RESOLUTION = 0.001;

  private PrintedScore() {}

  /** From a match of either pattern. A score that has no digits is null. */
  static Metric of(Matcher found, @Nullable Long samples) {
    String score = found.group("score");
    Double error = number(found.group("error"));
    return new Metric(found.group("unit"), number(score), error, samples, Map.of(), List.of())
        .withResolution(isNumber(score) ? Math.pow(10, -decimals(score)) : USUAL_RESOLUTION);
  }

  /** The same for a secondary metric, where a tiny score is as good as zero. */
  static Metric ofSecondary(Matcher found, @Nullable Long samples) {
    Metric metric = of(found, samples);
    boolean tiny = metric.score() == null && !found.group("score").equals("NaN");
    return tiny ? metric.withScore(0.0, null) : metric;
  }

  /** False for "12,345 ± 678", where somebody's comma may as well group thousands. */
  static boolean hasClearMark(Matcher found) {
    String score = found.group("score");
    String error = Objects.requireNonNullElse(found.group("error"), "");
    return !score.matches("[1-9]\\d{0,2},\\d{3}") || !isNumber(error) || error.contains(",");
  }

  static @Nullable Double number(@Nullable String text) {
    return text != null && isNumber(text) ? Double.valueOf(text.replace(',', '.')) : null;
  }

  private static boolean isNumber(String text) {
    return !text.isEmpty() && Character.isDigit(text.charAt(0));
  }

  private static int decimals(String number) {
    int mark = Math.max(number.indexOf('.'), number.indexOf(','));
    return mark < 0 ? 0 : number.length() - mark - 1;
  }
}
