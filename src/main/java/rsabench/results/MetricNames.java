package rsabench.results;

import java.math.BigDecimal;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names of secondary metrics, which JMH prefixed with a middle dot until version 1.36. */
final class MetricNames {
  /** Any one character may stand for the dot: a file in another encoding garbles it. */
  private static final Pattern PERCENTILE = Pattern.compile("(?:.*[^\\w.:])?p([01]\\.\\d+)");

  private MetricNames() {}

  static String plain(String name) {
    return name.replaceFirst("^[·\\uFFFD?]", "");
  }

  /** The rank, from 0 to 100, if this only restates a percentile of the primary metric. */
  static OptionalDouble percentileRank(String name) {
    Matcher matcher = PERCENTILE.matcher(name);
    return matcher.matches()
        ? OptionalDouble.of(new BigDecimal(matcher.group(1)).movePointRight(2).doubleValue())
        : OptionalDouble.empty();
  }
}
