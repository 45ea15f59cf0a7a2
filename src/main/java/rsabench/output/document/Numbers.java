package rsabench.output.document;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;

/** Numbers as people read them, the same in every locale. */
public final class Numbers {
  private Numbers() {}

  /** Three significant digits, trailing zeros kept: 31.0, 0.0250, 1,620. */
  public static String significant(double value) {
    return significant(value, RoundingMode.HALF_UP);
  }

  static String significant(double value, RoundingMode rounding) {
    if (value == 0) {
      return "0";
    }
    if (Math.abs(value) < 1e-6 || !(Math.abs(value) < 1e15)) {
      return String.format(Locale.ROOT, "%.2e", value);
    }
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3, rounding));
    int decimals = Math.max(0, rounded.scale() + 3 - rounded.precision());
    return grouped(rounded.setScale(decimals, RoundingMode.UNNECESSARY));
  }

  /** Every digit, and no trailing zeros: 0.5, 20, 1,271,834. */
  public static String exact(double value) {
    return grouped(BigDecimal.valueOf(value).stripTrailingZeros());
  }

  /** A share that somebody chose, with every digit: "2.5%". */
  public static String percent(double share) {
    return grouped(BigDecimal.valueOf(share).movePointRight(2).stripTrailingZeros()) + "%";
  }

  /** A count with its noun: "1 fork", "3 forks". */
  public static String counted(long count, String noun) {
    return exact((double) count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** A rough length of time: "45 s", "9 min 30 s", "2 h 5 min". */
  public static String duration(Duration time) {
    if (time.toHours() > 0) {
      return time.toHours() + " h " + time.toMinutesPart() + " min";
    }
    return (time.toMinutes() > 0 ? time.toMinutes() + " min " : "") + time.toSecondsPart() + " s";
  }

  /** By hand because a report has 100,000 of these, and a format call is 20 times slower. */
  private static String grouped(BigDecimal number) {
    StringBuilder text = new StringBuilder(number.toPlainString());
    int point = text.indexOf(".");
    int firstDigit = number.signum() < 0 ? 1 : 0;
    for (int at = (point < 0 ? text.length() : point) - 3; at > firstDigit; at -= 3) {
      text.insert(at, ',');
    }
    return text.toString();
  }
}
