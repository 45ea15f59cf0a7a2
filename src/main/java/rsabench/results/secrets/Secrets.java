package rsabench.results.secrets;

import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rsabench.results.secrets.SecretNames.Place;

/** Finds passwords and the like in text. Results go through {@link Masking}, which keeps labels. */
public final class Secrets {
  static final String MASK = "***";

  /**
   * A switch, or a value that is masked already and has a label or a sentence going on after it.
   */
  private static final Pattern NO_SECRET =
      Pattern.compile("|(?i:true|false|on|off|none|null)|\\*{3}(?s:[;:,.'\")]*+(\\s.*)?)");

  /** Shorter text turns up by chance. */
  private static final int SHORTEST_SOUGHT = 4;

  /** Up to the value of name=value, "name": value, name: value or --name value. */
  private static final Pattern SETTING =
      Pattern.compile("(?<![\\w.-])([\\w.-]++)(=| = |\\\\?[\"']\\s*+:\\s*+|: *+| (?!-))");

  private static final Pattern HEADER = Pattern.compile("(?i).*(authorization|cookie)|x-.*");
  private static final Pattern QUOTED = Pattern.compile("(?s)(\\\\?[\"'])(.*?)((?<!\\\\)\\1|\\z)");

  /** A number and a slash after the colon are a port and a path, not a password. */
  private static final Pattern USER_IN_URL =
      Pattern.compile("://([^/:?#\\s]{0,4096})(?::(?!\\d{2,5}[/?])(\\S{0,4096}))?@");

  /** These need no name. The first group of each is the secret. */
  private static final List<Pattern> SHAPES =
      List.of(
          Pattern.compile("jdbc:oracle:\\w+:\\w+/(\\S+)@"),
          Pattern.compile("(?:^|=)[\\w.-]++:([^\\s/:@]++)@\\w"),
          Pattern.compile("\\bBearer ([\\w.~+/=-]++)"),
          Pattern.compile("(?s)(-----BEGIN [A-Z ]*PRIVATE KEY-----.*)"),
          Pattern.compile("(?:hooks\\.slack\\.com/services|/api/webhooks)/([\\w/-]++)"),
          Pattern.compile(
              "(?<![\\w-])((?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|[sr]k_(?:live|test)_|sk-|AIza)"
                  + "[\\w-]{16,}+|A[KS]IA[A-Z\\d]{16}|eyJ[\\w-]{8,}+\\.[\\w.-]{8,}+)"));

  /** Where a value ends: that of a flag, and that of a setting inside other text. */
  private record Ends(Pattern flag, Pattern setting) {}

  private static final String NEXT_FLAG = "\\s++--?[A-Za-z]|\\z";
  private static final String NEXT_SETTING = "[,;&][\\w. -]++=|\\s[\\w.-]++=|" + NEXT_FLAG;
  private static final Ends IN_VALUE =
      new Ends(Pattern.compile("\\z"), Pattern.compile(NEXT_SETTING));
  private static final Ends IN_SENTENCE =
      new Ends(
          Pattern.compile("\\R|" + NEXT_FLAG),
          Pattern.compile("\\R|[,;:.)'\"]++(\\s|\\z)|" + NEXT_SETTING));

  private static final Pattern JSON_NUMBER = Pattern.compile("-?\\d*+");

  private record Span(int from, int to) {}

  private Secrets() {}

  /** In a message, which may quote a case, a line of flags or a URL. */
  public static String mask(String text) {
    return mask(text, IN_SENTENCE);
  }

  /** Also where a text repeats the secrets of these flags, as an exception may. */
  public static String mask(String text, List<String> flags) {
    String masked = text;
    for (String flag : flags) {
      for (Span span : secrets(flag, IN_VALUE)) {
        if (span.to - span.from >= SHORTEST_SOUGHT) {
          masked = masked.replace(flag.substring(span.from, span.to), MASK);
        }
      }
    }
    return mask(masked);
  }

  /** Each is one flag, so that a value may hold spaces. */
  public static List<String> maskFlags(List<?> flags) {
    return flags.stream().map(flag -> mask(flag.toString(), IN_VALUE)).toList();
  }

  static String maskParam(String name, String value) {
    boolean whole =
        SecretNames.isSecret(name, value, Place.PARAMETER) && !NO_SECRET.matcher(value).matches();
    return whole ? MASK : mask(value, IN_VALUE);
  }

  private static String mask(String text, Ends ends) {
    StringBuilder masked = new StringBuilder();
    int done = 0;
    for (Span span : secrets(text, ends)) {
      if (span.from >= done) {
        masked.append(text, done, span.from).append(MASK);
      }
      done = Math.max(done, span.to);
    }
    return masked.append(text, done, text.length()).toString();
  }

  private static List<Span> secrets(String text, Ends ends) {
    List<Span> spans = new ArrayList<>();
    for (Matcher setting = SETTING.matcher(text); setting.find(); ) {
      String name = setting.group(1);
      CharSequence rest = CharBuffer.wrap(text, setting.end(), text.length());
      if (isSetting(name, setting.group(2), ends)
          && SecretNames.isSecret(name, rest, place(text, setting))) {
        spans.add(value(text, setting, ends));
      }
    }
    for (Matcher url = USER_IN_URL.matcher(text); url.find(); ) {
      // Without a real password, the user is a token.
      String password = url.group(2);
      boolean token = password == null || password.matches("|x-oauth-basic");
      if (token ? !url.group(1).equals("git") : SecretNames.startsRandomly(url.group(1))) {
        spans.add(new Span(url.start(1), url.end(1)));
      }
      if (!token) {
        spans.add(new Span(url.start(2), url.end(2)));
      }
    }
    for (Pattern shape : SHAPES) {
      shape
          .matcher(text)
          .results()
          .forEach(each -> spans.add(new Span(each.start(1), each.end(1))));
    }
    spans.removeIf(span -> NO_SECRET.matcher(text).region(span.from, span.to).matches());
    spans.sort(Comparator.comparingInt(Span::from));
    return spans;
  }

  /** A sentence such as "Cannot read the key: ..." or "--key takes ..." sets nothing. */
  private static boolean isSetting(String name, String separator, Ends ends) {
    if (separator.equals(" ")) {
      return ends.equals(IN_VALUE) && name.startsWith("--");
    }
    return !separator.startsWith(":")
        || HEADER.matcher(name).matches()
        || (ends.equals(IN_VALUE) && separator.length() > 1);
  }

  private static Span value(String text, Matcher setting, Ends ends) {
    int from = setting.end();
    boolean flag = setting.group(1).startsWith("-") && setting.group(2).equals("=");
    Matcher quoted = QUOTED.matcher(text).region(from, text.length());
    if (!flag && quoted.lookingAt()) {
      return new Span(quoted.start(2), quoted.end(2));
    }
    if (setting.group(2).matches("(?s)\\\\?[\"'].*")) {
      Matcher number = JSON_NUMBER.matcher(text).region(from, text.length());
      return new Span(from, number.lookingAt() ? number.end() : from);
    }
    // A header's value may hold settings of its own, as a cookie does.
    Matcher end =
        (flag || setting.group(2).startsWith(":") ? ends.flag : ends.setting).matcher(text);
    return new Span(from, end.find(from) ? end.start() : text.length());
  }

  private static Place place(String text, Matcher setting) {
    char before = setting.start() == 0 ? ' ' : text.charAt(setting.start() - 1);
    if ("?&#".indexOf(before) >= 0) {
      return Place.URL;
    }
    boolean inner = "=,;:".indexOf(before) >= 0;
    return inner || setting.group(1).startsWith("-") ? Place.SETTING : Place.PARAMETER;
  }
}
