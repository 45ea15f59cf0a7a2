package rsabench.analysis.history;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The dates in runs' names, as people write them. */
enum NameDates {
  // For three numbers whose order the name itself does not show.
  DAY_FIRST,
  MONTH_FIRST,
  YEAR_FIRST;

  private static final String TIME =
      "(?:[Tt_ -]+(\\d\\d)[:._h-]?(\\d\\d)(?:[:._-]?(\\d\\d))?(?![\\da-f]))?";
  private static final String MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
  private static final String GAP = "[-._/ ,]{1,2}";
  private static final Pattern ISO =
      date("(20\\d\\d)" + GAP + "(\\d\\d?|[a-z]{3,9})" + GAP + "(\\d\\d?)");
  private static final Pattern COMPACT =
      Pattern.compile(
          "(?<![\\da-f])(20\\d\\d)(\\d\\d)(\\d\\d)(?:[Tt_"
              + " -]?(\\d\\d)(\\d\\d)(\\d\\d)?)?(?![\\da-f])");
  private static final Pattern DAY_MONTH =
      date("(\\d\\d?)[-._ ]{0,2}" + MONTH + "[-._ ,]{0,2}(20\\d\\d|\\d\\d)");
  private static final Pattern MONTH_DAY =
      date(MONTH + "[-._ ]{0,2}(\\d\\d?)" + GAP + "(20\\d\\d|\\d\\d)");
  private static final Pattern YEAR_LAST =
      date("(\\d\\d?)" + GAP + "(\\d\\d?)" + GAP + "(20\\d\\d)");
  private static final Pattern SHORT = date("(\\d\\d)[-._](\\d\\d)[-._](\\d\\d)");
  private static final Pattern COMPACT_YEAR_LAST =
      date("(?<![a-f])(\\d\\d)(\\d\\d)(20\\d\\d)(?![a-f])");
  private static final Pattern EPOCH =
      Pattern.compile("(?<![\\da-f])([12]\\d{9})(\\d{3})?(?![\\da-f])");

  /** Null where the name holds none, read in this way. A time counts as UTC. */
  @Nullable Instant in(String name) {
    Instant found = find(ISO, name, 1, 2, 3);
    found = found != null ? found : find(DAY_MONTH, name, 3, 2, 1);
    found = found != null ? found : find(MONTH_DAY, name, 3, 1, 2);
    for (Pattern pattern : List.of(YEAR_LAST, COMPACT, COMPACT_YEAR_LAST, SHORT)) {
      if (found == null && (pattern == COMPACT || (pattern == SHORT && this == YEAR_FIRST))) {
        found = find(pattern, name, 1, 2, 3);
      } else if (found == null && this != YEAR_FIRST) {
        found = this == DAY_FIRST ? find(pattern, name, 3, 2, 1) : find(pattern, name, 3, 1, 2);
      }
    }
    Matcher epoch = EPOCH.matcher(name);
    return found == null && epoch.find()
        ? Instant.ofEpochSecond(Long.parseLong(epoch.group(1)))
        : found;
  }

  private static @Nullable Instant find(
      Pattern pattern, String name, int year, int month, int day) {
    Matcher found = pattern.matcher(name);
    if (!found.find()) {
      return null;
    }
    try {
      LocalDate date =
          LocalDate.of(
              2000 + number(found, year) % 100, month(found.group(month)), number(found, day));
      // What follows a date may be a counter or a hash, and no time.
      boolean time = number(found, 4) < 24 && number(found, 5) < 60 && number(found, 6) < 60;
      return (time
              ? date.atTime(number(found, 4), number(found, 5), number(found, 6))
              : date.atStartOfDay())
          .toInstant(ZoneOffset.UTC);
    } catch (DateTimeException notADate) {
      return null;
    }
  }

  private static int month(String text) {
    for (Month month : Month.values()) {
      if (text.length() >= 3 && month.name().regionMatches(true, 0, text, 0, 3)) {
        return month.getValue();
      }
    }
    return Character.isDigit(text.charAt(0)) ? Integer.parseInt(text) : 0;
  }

  private static int number(Matcher found, int group) {
    return found.group(group) == null ? 0 : Integer.parseInt(found.group(group));
  }

  private static Pattern date(String fields) {
    return Pattern.compile("(?i)(?<!\\d)" + fields + "(?!\\d)" + TIME);
  }
}
