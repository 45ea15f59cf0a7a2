package rsabench.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Masks passwords and the like. Results are shared, and a JVM's flags often hold some. */
public final class Secrets {
  private static final String MASK = "***";

  /** A switch, or a value that is masked already and has a sentence going on after it. */
  private static final String NO_SECRET = "|true|false|\\*{3}(?s:[;,.')]*+(\\s.*)?)";

  /** Shorter text turns up by chance. */
  private static final int SHORTEST_SOUGHT = 4;

  private static final Pattern SETTING = Pattern.compile("(?<![\\w.-])([\\w.-]++)=");
  private static final Pattern SECRET_NAME =
      Pattern.compile(
          "(?i:passw(or)?d|passphrase|secret|credential|(store|key)pass|api[._-]?key|authorization|account[._-]?key|sonar\\.login)"
              + "|(?:(?:^|^-D|[._-])(?i:pass|pwd?|pin|token|key|auth|creds?)"
              + "|[a-z\\d](?:Pass|Pwd?|Pin|PIN|Token|Key|Auth)|(?i:(auth|access)(token|key)))\\d*$");

  /** These are secret wherever they stand, unlike "key" or "token". */
  private static final String PLAINLY_SECRET =
      "(?i:passw(?:or)?d|passphrase|secret|credentials?|api[._-]?key)";

  private static final Pattern IN_TEXT =
      Pattern.compile(
          PLAINLY_SECRET
              + "(?:[\"']\\s*+:\\s*+|=)(?:\"([^\"]++)\"|'([^']++)')|(?<!\\S)\\w{0,40}?"
              + PLAINLY_SECRET
              + "=([^\\s\"']\\S*+)");
  private static final Pattern USER_IN_URL =
      Pattern.compile("(?:://[^/@:\\s]*+:([^/\\s]+)|jdbc:oracle:\\w+:\\w+/(\\S+))@");

  /** Where a value ends: of a flag in a line of flags, and of a setting inside a value. */
  private static final Pattern NEXT_FLAG = Pattern.compile("\\s+--?[A-Za-z]|\\R|\\z");

  private static final Pattern NEXT_SETTING =
      Pattern.compile("[,;&]\\s*[\\w. -]++=|" + NEXT_FLAG.pattern());
  private static final Pattern END = Pattern.compile("\\z");

  private record Span(int from, int to) {}

  private Secrets() {}

  /** In any text, such as a line of flags or a URL. */
  public static String mask(String text) {
    return mask(text, NEXT_FLAG);
  }

  /** Also where a text repeats the secrets of these flags, as an exception may. */
  public static String mask(String text, List<String> flags) {
    String masked = text;
    for (String flag : flags) {
      for (Span span : secrets(flag, END)) {
        if (span.to - span.from >= SHORTEST_SOUGHT) {
          masked = masked.replace(flag.substring(span.from, span.to), MASK);
        }
      }
    }
    return mask(masked);
  }

  /** Each is one flag, so that a value may hold spaces. */
  public static List<String> maskFlags(List<?> flags) {
    return flags.stream().map(flag -> mask(flag.toString(), END)).toList();
  }

  /** Only inside each value: a benchmark's own parameter named "key" tells its cases apart. */
  static Map<String, String> maskParams(Map<String, String> params) {
    Map<String, String> masked = new TreeMap<>(params);
    masked.replaceAll((name, value) -> mask(value));
    return masked;
  }

  /**
   * A parameter such as "password" that has one value is a setting. One that varies is test data.
   */
  static ResultSet maskFixedParams(ResultSet results) {
    Map<String, Set<String>> values = new HashMap<>();
    results
        .measurements()
        .forEach(
            each ->
                each.id()
                    .params()
                    .forEach(
                        (name, value) ->
                            values.computeIfAbsent(name, unused -> new HashSet<>()).add(value)));
    values
        .entrySet()
        .removeIf(
            param -> param.getValue().size() > 1 || !param.getKey().matches(".*" + PLAINLY_SECRET));
    if (values.isEmpty() || results.run() != null) {
      return results;
    }
    return results.holding(
        results.measurements().stream()
            .map(
                each -> {
                  CaseId id = each.id();
                  for (String name : values.keySet()) {
                    id = id.params().containsKey(name) ? id.with(name, MASK) : id;
                  }
                  return each.withId(id);
                })
            .toList());
  }

  private static String mask(String text, Pattern endOfFlag) {
    StringBuilder masked = new StringBuilder();
    int done = 0;
    for (Span span : secrets(text, endOfFlag)) {
      if (span.from >= done) {
        masked.append(text, done, span.from).append(MASK);
      }
      done = Math.max(done, span.to);
    }
    return done == 0 ? text : masked.append(text, done, text.length()).toString();
  }

  private static List<Span> secrets(String text, Pattern endOfFlag) {
    List<Span> spans = new ArrayList<>();
    for (Matcher setting = SETTING.matcher(text); setting.find(); ) {
      String name = setting.group(1);
      // Without a flag's dash or a separator before it, "key=" is a parameter in a sentence.
      boolean flag = name.startsWith("-");
      boolean inner =
          setting.start() > 0 && "=,;&?:".indexOf(text.charAt(setting.start() - 1)) >= 0;
      if ((flag || inner) && SECRET_NAME.matcher(name).find()) {
        Matcher end = (flag ? endOfFlag : NEXT_SETTING).matcher(text);
        if (end.find(setting.end())
            && !text.substring(setting.end(), end.start()).matches(NO_SECRET)) {
          spans.add(new Span(setting.end(), end.start()));
        }
      }
    }
    for (Pattern pattern : List.of(USER_IN_URL, IN_TEXT)) {
      pattern
          .matcher(text)
          .results()
          .map(Secrets::value)
          .filter(span -> !text.substring(span.from, span.to).matches(NO_SECRET))
          .forEach(spans::add);
    }
    spans.sort(Comparator.comparingInt(Span::from));
    return spans;
  }

  /** The one group that matched. */
  private static Span value(MatchResult found) {
    int group =
        IntStream.rangeClosed(1, found.groupCount())
            .filter(i -> found.start(i) >= 0)
            .findFirst()
            .orElseThrow();
    return new Span(found.start(group), found.end(group));
  }
}
