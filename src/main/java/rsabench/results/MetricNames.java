package rsabench.results;

import java.math.BigDecimal;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names of secondary metrics, which JMH prefixed with a middle dot until version 1.36. */
public final class MetricNames {
  /** A console or another encoding may have made the dot into one or two other characters. */
  private static final String DOT = "[ÂВ]?[^\\p{L}\\p{N}_$.]{1,3}";

  private static final Pattern LEADING_DOT = Pattern.compile("^" + DOT);
  private static final Pattern PERCENTILE = Pattern.compile("(?:(.*?)" + DOT + ")?p([01]\\.\\d+)");

  private MetricNames() {}

  /** As JMH 1.37 writes it. */
  public static String plain(String name) {
    String bare = LEADING_DOT.matcher(name).replaceFirst("");
    Matcher percentile = PERCENTILE.matcher(bare);
    return percentile.matches() && percentile.group(1) != null
        ? percentile.group(1) + ":p" + percentile.group(2)
        : bare.isEmpty() ? name : bare;
  }

  /** The rank, from 0 to 100, if this restates a percentile of the case and not of a member. */
  public static OptionalDouble percentileRank(String name, CaseId owner) {
    Matcher found = PERCENTILE.matcher(plain(name));
    return found.matches() && (found.group(1) == null || found.group(1).equals(owner.method()))
        ? OptionalDouble.of(new BigDecimal(found.group(2)).movePointRight(2).doubleValue())
        : OptionalDouble.empty();
  }
}
