package rsabench.results.read.speed;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.Mode;
import rsabench.results.Pooling;
import rsabench.results.Remark;
import rsabench.results.read.Headings;
import rsabench.results.read.TextReader;

/**
 * Reads one or more runs of {@code openssl speed} or {@code bssl speed}. Runs that follow one
 * another are pooled. Text between them, such as "After:", keeps them apart.
 */
public final class SpeedReader implements TextReader.Format {
  private static final Pattern VERSION =
      Pattern.compile(
          "(?<![A-Za-z] |\\S)(?:version: *+(\\d++\\.\\d++\\.\\d\\S*+)$|((?:Open|Libre)SSL"
              + " \\d++\\.\\d++\\.\\d.*))");
  private static final Pattern BUILD =
      Pattern.compile("(?<!\\S)(built on|compiler|CPUINFO): *+(.*)");
  private static final Pattern COMMAND =
      Pattern.compile("\\b(?:openssl|bssl)(?:\\.exe)? speed\\b(.*)");
  private static final Pattern CHILD = Pattern.compile("Forked child (\\d{1,6})$");
  private static final Pattern MULTI = Pattern.compile("-multi[ =]++([1-9]\\d{0,5})\\b");
  private static final Pattern OPTION =
      Pattern.compile(
          "-(elapsed|(engine|provider|propquery|primes|async_jobs|threads)[ =]++\\S++)");
  private static final Pattern BYTES_TABLE = Pattern.compile("\\btype\\s++\\d++ bytes|\\+H:\\d");
  private static final Pattern PROGRESS =
      Pattern.compile(
          "\\bDoing .* for \\d|\\+(?:DTP?|R\\d*+|F|H):|\\bGot: |\\boptions: ?bn|You have chosen"
              + " to|The 'numbers'|\\d\\.\\d\\dk\\b|min:"
              + " \\d++us|^\\W*+$|(?i:^\\W*+(?:run|round|pass|trial|iteration)\\W*+\\d++\\W*+$)");

  /** The start of a row, or the end of one. */
  private static final Pattern BROKEN_ROW =
      Pattern.compile(
          "\\bDid \\d++(?: [A-Z]|$)|\\d++us \\(\\d|\\d ops/sec\\)|^\\s*+(?:[rd]sa\\s++\\d++(?:"
              + " b\\w*+)?|\\d++ bits? (?:ec|Ed|EC)\\w*+(?:"
              + " \\(\\S*+)?)$|\\d\\.\\d{4,6}s\\s++\\d++\\.\\d");

  /** Spares the patterns the lines of a long build log. */
  private static final List<String> FIRST_WORDS =
      List.of(
          "sign/s",
          "op/s",
          "keygens/s",
          " bit",
          " bytes",
          "Did ",
          "+F",
          "+H",
          "version:",
          "SSL ",
          " speed",
          "Forked",
          "built on");

  private final TextReader text;
  private final OpensslRows openssl;
  private final OpensslMachineRows machine;

  /** Each case's runs, by what they must share to be pooled. */
  private final Map<List<Object>, List<Measurement>> runs = new LinkedHashMap<>();

  private final Set<List<Object>> inThisRun = new HashSet<>();
  private final Map<String, Object> settings = new LinkedHashMap<>();
  private int processes = 1;
  private boolean apart = true;
  private boolean seen;

  public SpeedReader(TextReader text) {
    this.text = text;
    this.openssl = new OpensslRows(text);
    this.machine = new OpensslMachineRows(text);
  }

  @Override
  public boolean take(String raw) {
    if (!seen && FIRST_WORDS.stream().noneMatch(raw::contains)) {
      return false;
    }
    String line = TextReader.withoutMarkup(raw);
    if (BYTES_TABLE.matcher(line).find() && !line.contains("Got: ")) {
      text.remark(Remark.Kind.PASSED_OVER, say("speed/bytes-table", text.place()), null);
    } else if (PROGRESS.matcher(line).find()) {
      return false;
    } else if (!takeRow(line) && !openssl.takeHeader(line) && !takeBrokenRow(line)) {
      apart |= !takeSetting(line);
      seen |= line.contains("built on: ");
      return false;
    }
    seen = true;
    return true;
  }

  @Override
  public List<Measurement> finish() {
    List<Measurement> all = new ArrayList<>();
    for (List<Measurement> same : runs.values()) {
      all.add(machine.named(Pooling.of(same)));
      if (same.size() > 1) {
        text.remark(
            Remark.Kind.POOLED,
            all.get(all.size() - 1).id().without(Headings.PARAM).describe(),
            null);
      }
    }
    return all;
  }

  @Override
  public void refuseIfOwn(String name) {
    if (seen) {
      String what = "is from `openssl speed`, but has no public-key table";
      throw new BadInputException.NotResults(name, what, say("speed/save-all"));
    }
  }

  private boolean takeRow(String line) {
    Optional<SpeedRow> row =
        BsslRows.row(line, text).or(() -> machine.row(line)).or(() -> openssl.row(line));
    row.ifPresent(this::add);
    return row.isPresent();
  }

  private boolean takeBrokenRow(String line) {
    boolean broken =
        (seen || line.matches("Did \\d++ (RSA|EC|Ed).*")) && BROKEN_ROW.matcher(line).find();
    if (broken) {
      text.unread("this is only a part of a row, so the row is truncated or was wrapped");
    }
    return broken;
  }

  private boolean takeSetting(String line) {
    Matcher found = CHILD.matcher(line);
    if (found.find()) {
      startRun();
      processes = Math.max(processes, Integer.parseInt(found.group(1)) + 1);
    } else if (found.usePattern(COMMAND).find(0)) {
      startRun();
      Stream<MatchResult> counts = MULTI.matcher(line).results();
      processes = counts.mapToInt(each -> Integer.parseInt(each.group(1))).max().orElse(1);
      settings.put("options", OPTION.matcher(line).results().map(MatchResult::group).toList());
    } else if (found.usePattern(VERSION).find(0)) {
      startRun();
      settings.put("tool", found.group(1) == null ? found.group(2) : "OpenSSL " + found.group(1));
    } else if (found.usePattern(BUILD).find(0)) {
      settings.put(found.group(1), found.group(2));
    } else {
      return false;
    }
    return true;
  }

  private void startRun() {
    if (!inThisRun.isEmpty()) {
      inThisRun.clear();
      processes = 1;
    }
  }

  private void add(SpeedRow row) {
    List<Object> identity = List.of(row.family(), row.params(), row.rates().keySet());
    if (inThisRun.contains(identity) && !row.rates().isEmpty()) {
      startRun();
    }
    inThisRun.add(identity);
    if (apart) {
      text.headings().nextTable();
      apart = false;
    }
    boolean bssl = row.family().startsWith("bssl");
    Map<String, Object> own = new LinkedHashMap<>(bssl ? Map.of() : settings);
    own.put(Measurement.SPEED_TOOL, bssl ? "bssl speed" : "openssl speed");
    own.putIfAbsent("tool", own.get(Measurement.SPEED_TOOL));
    if (row.family().endsWith(".rsa")) {
      own.put("method", "RSA with PKCS#1 v1.5 padding; no hashing is timed");
    }
    for (Map.Entry<String, Double> rate : row.rates().entrySet()) {
      String name = row.family() + "." + rate.getKey();
      CaseId id =
          text.headings().placed(new CaseId(name, Mode.THROUGHPUT, processes, row.params()), "");
      Metric metric = Metric.ofScore("ops/s", rate.getValue() > 0 ? rate.getValue() : null);
      runs.computeIfAbsent(List.of(id, own), unused -> new ArrayList<>())
          .add(new Measurement(id, null, own, metric, Map.of()));
    }
  }
}
