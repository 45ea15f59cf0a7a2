package rsabench.results.read;

import static java.util.Objects.requireNonNullElse;
import static rsabench.results.BadInputException.refusal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.Mode;
import rsabench.results.Unit;
import rsabench.results.json.JsonFiles;
import rsabench.results.run.ResultSet;

/** Reads the series that github-action-benchmark keeps, as {@code data.js} or as plain JSON. */
public final class ActionData {
  public static final String FILE = "data.js";

  /** It is one object, so all of it is in memory at once. */
  private static final long MOST_BYTES = 64L << 20;

  private static final int HEAD = 400;
  private static final Pattern START =
      Pattern.compile(
          "\\s*(window\\.BENCHMARK_DATA\\s*=\\s*)?(?=\\{\\s*\"(lastUpdate|repoUrl|entries)\")");
  private static final Pattern PARAMS = Pattern.compile("(?s)(.*?) \\( (\\{.*\\}) \\)");
  private static final Pattern THREADS = Pattern.compile("threads: ([1-9]\\d{0,5})");
  private static final Set<String> HIGHER_IS_BETTER =
      Set.of("benchmarkjs", "pytest", "customBiggerIsBetter");

  /** The link is to the commit, or empty. */
  public record Run(String commit, Instant date, String link, ResultSet results) {}

  private record Data(@Nullable String repoUrl, Map<String, List<Entry>> entries) {}

  private record Entry(Commit commit, long date, @Nullable String tool, List<Bench> benches) {}

  private record Commit(String id, @Nullable String url) {}

  private record Bench(String name, @Nullable Double value, String unit, @Nullable Object extra) {}

  private ActionData() {}

  /** Empty for any other text. */
  public static Optional<List<Run>> read(BufferedReader text, String name, long bytes)
      throws IOException {
    char[] head = new char[HEAD];
    text.mark(HEAD + 1);
    Matcher start = START.matcher(new String(head, 0, IOUtils.read(text, head)));
    if (!start.lookingAt()) {
      return Optional.empty();
    }
    if (bytes > MOST_BYTES) {
      throw refusal("reading/too-large", name, MOST_BYTES >> 20);
    }
    text.reset();
    IOUtils.skipFully(text, start.end());
    // An editor may have ended the script's one statement.
    Reader json = new StringReader(IOUtils.toString(text).stripTrailing().replaceFirst(";\\z", ""));
    return Optional.of(JsonFiles.read(json, name, Data.class, data -> runs(data, name)).get(0));
  }

  /** The suites' entries for one commit make one run, and a commit that was run again another. */
  private static List<Run> runs(Data data, String name) {
    Map<String, Run> runs = new LinkedHashMap<>();
    for (Map.Entry<String, List<Entry>> suite : data.entries.entrySet()) {
      Map<String, Integer> repeats = new HashMap<>();
      for (Entry entry : suite.getValue()) {
        String id = entry.commit.id;
        String key = id + " " + repeats.merge(id, 1, Integer::sum);
        List<Measurement> cases =
            new ArrayList<>(
                runs.containsKey(key) ? runs.get(key).results.measurements() : List.of());
        cases.addAll(
            cases(entry, data.entries.size() > 1 ? Map.of("suite", suite.getKey()) : Map.of()));
        String link = requireNonNullElse(entry.commit.url, data.repoUrl + "/commit/" + id);
        runs.put(
            key,
            new Run(
                id,
                Instant.ofEpochMilli(entry.date),
                link.matches("https?://[!-~]+") ? link : "",
                ResultSet.ofFile(name, cases)));
      }
    }
    return List.copyOf(runs.values());
  }

  private static List<Measurement> cases(Entry entry, Map<String, String> suite) {
    Map<CaseId, Integer> copies = new HashMap<>();
    List<Measurement> cases = new ArrayList<>();
    for (Bench bench : entry.benches) {
      Map<String, String> params = new HashMap<>(suite);
      Matcher named = PARAMS.matcher(bench.name);
      boolean hasParams = named.matches() && JsonFiles.addTexts(named.group(2), params);
      Matcher threads = THREADS.matcher(String.valueOf(bench.extra));
      boolean rate =
          Unit.of(bench.unit).kind() == Unit.Kind.RATE
              || HIGHER_IS_BETTER.contains(String.valueOf(entry.tool));
      CaseId id =
          new CaseId(
              hasParams ? named.group(1) : bench.name,
              rate ? Mode.THROUGHPUT : Mode.AVERAGE_TIME,
              threads.find() ? Integer.parseInt(threads.group(1)) : 1,
              params);
      // The file has no mode, so JMH's three modes of time have one name, in a fixed order.
      int copy = copies.merge(id, 1, Integer::sum);
      CaseId own = copy == 1 ? id : id.with("copy", Integer.toString(copy));
      cases.add(
          new Measurement(own, null, Map.of(), Metric.ofScore(bench.unit, bench.value), Map.of()));
    }
    return cases;
  }
}
