package rsabench.results.read.jmh;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.Mode;
import rsabench.results.Remark;
import rsabench.results.Unit;
import rsabench.results.read.TextReader;

/** Reads the rows of the table that ends JMH's text. */
final class JmhTable {
  private static final Pattern HEADER =
      Pattern.compile(
          "Benchmark((?:\\s++\\([^\\s()]++\\)){0,99}+)\\s++Mode(?=\\s++(?:Cnt|Samples|Score|Thr)\\b)");
  private static final Pattern MODE = Pattern.compile("\\b(?<=\\s)(thrpt|avgt|sample|ss)(?=\\s|$)");
  private static final Pattern FIGURES =
      Pattern.compile("\\s++(?:(?<count>\\d{1,15}+)\\s++)?" + PrintedScore.IN_TABLE + "(?:\\s.*)?");
  private static final Pattern WORD = Pattern.compile("\\S++");

  /** Such as a diff's "+" or a comment's "//". */
  private static final String GLUED_PREFIX = "^[-+/*#>`]*+";

  /** A console may have made a letter into a symbol. */
  private static final Pattern NAME =
      Pattern.compile(
          GLUED_PREFIX
              + "([\\p{L}_$][\\p{L}\\p{N}\\p{So}_$]*+\\.[\\p{L}\\p{N}\\p{So}_$.]++(?::\\S++)?)");

  /** A profiler's metric may hold single spaces, and JMH puts two or more between columns. */
  private static final Pattern METRIC = Pattern.compile("\\S++(?: \\S++)*+");

  private static final Pattern UNDOTTED_METRIC = Pattern.compile("\\p{L}\\w*+:[·\\p{L}]\\S*+");

  /** How kotlinx-benchmark heads the table of a platform other than the JVM. */
  private static final Pattern OFF_JVM =
      Pattern.compile("(?i)\\b(js|node|wasm|native|linux|macos|mingw|ios)\\w*+ summary:");

  private static final int MOST_MODES = 8;

  private final TextReader text;
  private final MetricRows rows = new MetricRows();
  private @Nullable Header header;
  private boolean afterRow;
  private boolean offJvm;
  private boolean offJvmNext;

  /**
   * @param prefix the number of words before its first heading
   * @param ends where the column of each parameter ends, and then that of the mode
   */
  private record Header(int prefix, List<String> params, List<Integer> ends, boolean markdown) {}

  JmhTable(TextReader text) {
    this.text = text;
  }

  boolean hasHeader() {
    return header != null;
  }

  /** Returns whether the line is a header. */
  boolean takeHeader(String raw) {
    if (!raw.contains("Mode")) {
      offJvmNext = raw.endsWith("summary:") ? OFF_JVM.matcher(raw).find() : offJvmNext;
      return false;
    }
    boolean markdown = !HEADER.matcher(raw).find();
    String line = markdown ? TextReader.withoutMarkup(raw) : raw;
    Matcher found = HEADER.matcher(line);
    if (!found.find()) {
      return false;
    }
    List<MatchResult> params =
        WORD.matcher(line).region(found.start(1), found.end(1)).results().toList();
    String prefix = line.substring(0, found.start()).replaceFirst("(?<!\\S)\\S++$", "");
    header =
        new Header(
            (int) WORD.matcher(prefix).results().count(),
            params.stream().map(word -> word.group().replaceAll("[()]", "")).toList(),
            Stream.concat(params.stream().map(MatchResult::end), Stream.of(found.end())).toList(),
            markdown);
    afterRow = true;
    return true;
  }

  /** Returns whether the line is a row, readable or not. */
  boolean takeRow(String raw) {
    String line = header != null && header.markdown ? TextReader.withoutMarkup(raw) : raw;
    boolean following = afterRow;
    afterRow = true;
    boolean hasMode = false;
    for (MatchResult mode : modes(line)) {
      Matcher figures = FIGURES.matcher(line).region(mode.end(), line.length());
      if (figures.matches() && add(line, mode, figures)) {
        return true;
      }
      hasMode |= line.substring(mode.end()).matches("\\s++\\d.*|");
    }
    if (header != null && (hasMode || following) && isLikeRow(line, header, hasMode && following)) {
      text.unread(say("reading/row-without-score"));
      return true;
    }
    // Markdown puts a rule below its header, and people put empty rows between others.
    afterRow = following && (line.contains("---") || raw.strip().startsWith("|"));
    return false;
  }

  /** The cases of the rows since the last call. */
  List<Measurement> take() {
    Map<String, Object> settings = new HashMap<>(Map.of(Measurement.FROM_TABLE, true));
    if (offJvm) {
      settings.put(Measurement.OFF_JVM, true);
    }
    offJvm = offJvmNext;
    return rows.take(settings);
  }

  private boolean add(String line, MatchResult mode, Matcher figures) {
    List<MatchResult> words = WORD.matcher(line).region(0, mode.start()).results().toList();
    int at = nameAmong(words);
    if (at < 0) {
      boolean lost = header != null && Unit.of(figures.group("unit")).kind() != Unit.Kind.OTHER;
      if (lost) {
        text.unread(say("reading/row-without-name"));
      }
      return lost;
    }
    int end = nameEnd(line, words.subList(at, words.size()), mode);
    String name = line.substring(words.get(at).start(), end).replaceFirst(GLUED_PREFIX, "");
    boolean secondary = name.contains(":");
    Long count = figures.group("count") == null ? null : Long.valueOf(figures.group("count"));
    // A percentile is a time like the score, which is never zero.
    Metric metric =
        secondary && !name.matches(".*p[01]\\.\\d+")
            ? PrintedScore.ofSecondary(figures, count)
            : PrintedScore.of(figures, count);
    if (!secondary && Unit.of(metric.unit()).kind() == Unit.Kind.OTHER) {
      return false;
    }
    Map<String, String> params = params(line, end, mode);
    String score = figures.group("score");
    if (params == null) {
      text.unread(say("reading/row-parameters", header != null));
    } else if (!PrintedScore.hasClearMark(figures)) {
      text.unread("the comma in " + score + " could be a decimal mark or group thousands");
    } else {
      rows.add(
          placed(new CaseId(name, Mode.labelled(mode.group()).orElseThrow(), 1, params), line),
          metric);
      if (!secondary && metric.isCoarse()) {
        String note = text.place() + ": " + name + " is " + score + " " + metric.unit();
        text.remark(Remark.Kind.ROUNDED, note, null);
      }
    }
    return true;
  }

  private CaseId placed(CaseId id, String line) {
    if (text.headings().hasNewText() && !id.isSecondary()) {
      text.headings().nextTable();
    }
    return text.headings().placed(id, line.matches("[-+].*") ? line.substring(0, 1) : "");
  }

  /** The words are those from the name's first up to the mode. */
  private int nameEnd(String line, List<MatchResult> words, MatchResult mode) {
    Matcher metric = METRIC.matcher(line).region(words.get(0).start(), line.length());
    if (!words.get(0).group().contains(":") || !metric.lookingAt()) {
      return words.get(0).end();
    }
    // A web page makes all spaces single, and then only the count of the columns tells.
    int params = header == null ? 0 : header.params.size();
    return metric.end() < mode.start()
        ? metric.end()
        : words.get(Math.max(0, words.size() - 1 - params)).end();
  }

  /** The index of the benchmark's name, or -1. A prefix, such as a logger's, may look like one. */
  private int nameAmong(List<MatchResult> words) {
    int prefix = header == null ? 0 : header.prefix;
    if (words.size() > prefix + 1 && words.get(prefix).group().matches("[-+]")) {
      prefix++;
    }
    if (words.size() > prefix && UNDOTTED_METRIC.matcher(words.get(prefix).group()).matches()) {
      return prefix;
    }
    if (header != null && words.size() == prefix + 1 + header.params.size()) {
      boolean longerPrefix =
          !isName(words.get(prefix)) && words.stream().skip(prefix).anyMatch(JmhTable::isName);
      if (!longerPrefix) {
        return prefix;
      }
    }
    // After the prefix first, and then in it.
    for (int i = 0; i < words.size(); i++) {
      int at = (Math.min(prefix, words.size()) + i) % words.size();
      if (isName(words.get(at))) {
        return at;
      }
    }
    return -1;
  }

  /** A value may hold spaces or be empty, so the header's columns are tried first. */
  private @Nullable Map<String, String> params(String line, int from, MatchResult mode) {
    List<String> names = header == null ? List.of() : header.params;
    String all = line.substring(from, mode.start()).strip();
    for (List<String> values :
        List.of(
            inColumns(line, from, mode),
            split(all, "\\s+"),
            split(all, "\\s{2,}|\\t"),
            split(all, "\\R"))) {
      if (values.size() == names.size() && all.isEmpty() == String.join("", values).isEmpty()) {
        Map<String, String> params = new HashMap<>();
        IntStream.range(0, names.size()).forEach(i -> params.put(names.get(i), values.get(i)));
        params.values().removeIf("N/A"::equals);
        return params;
      }
    }
    return null;
  }

  /** None unless the row lines up with the header. Prefixes may differ in length. */
  private List<String> inColumns(String line, int from, MatchResult mode) {
    List<Integer> ends = header == null ? List.of(0) : header.ends;
    int shift = mode.end() - ends.get(ends.size() - 1);
    List<String> values = new ArrayList<>();
    int start = from;
    for (int column : ends.subList(0, ends.size() - 1)) {
      int end = column + shift;
      if (end < start
          || end > mode.start()
          || !line.startsWith("  ", start)
          || !line.startsWith("  ", end)) {
        return List.of();
      }
      values.add(line.substring(start, end).strip());
      start = end;
    }
    boolean shifted = shift != 0 && values.contains("");
    return line.substring(start, mode.start()).isBlank() && !shifted ? values : List.of();
  }

  private static boolean isLikeRow(String line, Header header, boolean surely) {
    return surely
        || WORD.matcher(line).results().skip(header.prefix).limit(1).anyMatch(JmhTable::isName);
  }

  private static boolean isName(MatchResult word) {
    return NAME.matcher(word.group()).matches() && !word.group().endsWith(".");
  }

  /** Where the mode may be. A parameter's value can look like one. */
  private static List<MatchResult> modes(String line) {
    // Far quicker than the pattern, on the millions of other lines of a log.
    boolean any =
        line.contains("thrpt")
            || line.contains("avgt")
            || line.contains("sample")
            || line.contains("ss");
    return any ? MODE.matcher(line).results().limit(MOST_MODES).toList() : List.of();
  }

  private static List<String> split(String text, String separator) {
    return text.isEmpty() ? List.of() : List.of(text.split(separator));
  }
}
