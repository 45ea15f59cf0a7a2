package rsabench.results.read.jmh;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.MetricNames;
import rsabench.results.Mode;
import rsabench.results.Remark;
import rsabench.results.Unit;
import rsabench.results.read.TextReader;

/** Follows JMH's log through each case's forks, iterations and result. */
final class JmhLog {
  private static final Pattern FORK =
      Pattern.compile("# (Warmup )?Fork: (?:(\\d{1,9}) of (\\d{1,9})|N/A)");
  private static final Pattern ITERATION = Pattern.compile("(Warmup )?Iteration\\s+(\\d{1,9}):");
  private static final Pattern RESULT =
      Pattern.compile("\\b(Secondary r|R)esult ?(?:\"([^\"]++)\")?:");
  private static final Pattern FAILURE =
      Pattern.compile("<(failure>|forked VM failed|failed to invoke the VM)");
  private static final Pattern SCORE =
      Pattern.compile("(?<![\\w.,])" + PrintedScore.IN_LOG + "(?: \\[\\w+\\])?$");
  private static final Pattern SECONDARY =
      Pattern.compile("(?<!\\S)(?<name>(?:\\S++ ){0,8}?\\S+):\\s++" + PrintedScore.IN_LOG + "$");
  private static final Pattern COUNT = Pattern.compile("(?<!\\S)N = (\\d{1,15})$");
  private static final Pattern PERCENTILE =
      Pattern.compile("p\\((" + PrintedScore.NUMBER + ")\\) = ++(" + PrintedScore.NUMBER + ") ");

  /** What the next lines may hold. */
  private enum Stage {
    NOTHING,
    /** What the benchmark or a build tool prints can come between an iteration and its score. */
    SCORE,
    SECONDARY_SCORES,
    RESULT,
    PERCENTILES
  }

  private final TextReader text;
  private final Consumer<LoggedCase> onCase;
  private final JmhLogHeader header = new JmhLogHeader();
  private Stage stage = Stage.NOTHING;
  private @Nullable LoggedCase current;
  private @Nullable Integer forkCount;
  private @Nullable Long samples;
  private @Nullable String unnamed;

  /** The benchmark of a result block that stands without its log. */
  private @Nullable String alone;

  private boolean laterFork;
  private boolean warmUpFork;
  private boolean afterHeader;
  private int iteration;

  JmhLog(TextReader text, Consumer<LoggedCase> onCase) {
    this.text = text;
    this.onCase = onCase;
  }

  /** Returns whether the line is the log's. */
  boolean take(String line) {
    if (line.contains("# ") && (takeFork(line) || takeHeader(line))) {
      stage = Stage.NOTHING;
      return true;
    }
    return takeIteration(line) || takeResultTitle(line) || takeFailure(line) || takeFigures(line);
  }

  private boolean takeIteration(String line) {
    Matcher found = line.contains("Iteration") ? find(ITERATION, line) : null;
    if (found != null) {
      iteration = Integer.parseInt(found.group(2));
      stage = openCase() && found.group(1) == null && !warmUpFork ? Stage.SCORE : Stage.NOTHING;
      takeFigures(line.substring(found.end()));
      takeFailure(line);
    }
    return found != null;
  }

  private boolean takeResultTitle(String line) {
    Matcher found = line.contains("esult") ? find(RESULT, line) : null;
    // A benchmark may print "Result: 42" itself, in the middle of an iteration.
    if (found != null && stage != Stage.SCORE && (line.contains("\"") || line.contains("(99"))) {
      stage = found.group(1).equals("R") ? Stage.RESULT : Stage.NOTHING;
      samples = null;
      if (stage == Stage.RESULT && found.group(2) != null) {
        boolean logged =
            (afterHeader ? openCase() : current != null) && !requireNonNull(current).hasResult();
        alone = logged ? null : found.group(2);
      }
      takeFigures(line.substring(found.end()));
      return true;
    }
    return false;
  }

  /** The table has begun, and has a row for whatever the log left unnamed. */
  void end() {
    stage = Stage.NOTHING;
    current = null;
    unnamed = null;
    header.endCase();
  }

  /** Where there are iterations that belong to no named case. */
  @Nullable String unnamed() {
    return unnamed;
  }

  private boolean takeHeader(String line) {
    boolean taken = header.take(line);
    afterHeader |= taken && line.contains("# Benchmark:");
    return taken;
  }

  private boolean takeFork(String line) {
    Matcher fork = find(FORK, line);
    if (fork != null) {
      warmUpFork = fork.group(1) != null;
      laterFork = !warmUpFork && fork.group(2) != null && !fork.group(2).equals("1");
      if (!warmUpFork) {
        forkCount = fork.group(3) == null ? 0 : Integer.parseInt(fork.group(3));
      }
    }
    return fork != null;
  }

  /** Returns whether the line that is being read belongs to a case. */
  private boolean openCase() {
    if (afterHeader && !warmUpFork) {
      afterHeader = false;
      CaseId id = header.id();
      // Early versions repeat the header for each fork.
      if (current == null || !laterFork || !current.id.equals(id)) {
        current =
            id == null ? null : new LoggedCase(id, text.place(), header.settings(), forkCount);
        Stream.ofNullable(current).forEach(onCase);
      }
    }
    if (current != null && current.standsAlone()) {
      current = null;
    }
    if (current == null && !warmUpFork && unnamed == null) {
      unnamed = text.place();
    }
    return current != null;
  }

  private boolean takeFailure(String line) {
    if (!line.contains("<f") || find(FAILURE, line) == null) {
      return false;
    }
    stage = Stage.NOTHING;
    warmUpFork = false;
    if (openCase() && requireNonNull(current).fail()) {
      text.remark(Remark.Kind.FAILED, text.place(), current.id);
    }
    return true;
  }

  private boolean takeFigures(String line) {
    if (alone != null && stage == Stage.RESULT) {
      return takeBlock(line, alone);
    }
    LoggedCase open = current;
    return open != null
        && switch (stage) {
          case NOTHING -> false;
          case SCORE -> takeScore(line, open);
          case SECONDARY_SCORES -> takeSecondary(line, open);
          case RESULT -> takeResult(line, open);
          case PERCENTILES -> takePercentile(line, open);
        };
  }

  private boolean takeBlock(String line, String benchmark) {
    Matcher count = find(COUNT, line);
    samples = count == null ? samples : Long.valueOf(count.group(1));
    Metric score = score(line, samples);
    if (score == null) {
      return count != null;
    }
    Mode mode =
        Unit.of(score.unit()).kind() == Unit.Kind.RATE ? Mode.THROUGHPUT : Mode.AVERAGE_TIME;
    // Only its percentiles can tell whether a block with a count is of single shots.
    CaseId id = new CaseId(benchmark, samples == null ? mode : Mode.SAMPLE_TIME, 1, Map.of());
    LoggedCase block = new LoggedCase(id, text.place(), Map.of(Measurement.FROM_TABLE, true), null);
    current = block;
    alone = null;
    unnamed = null;
    onCase.accept(block);
    return takeResult(line, block);
  }

  private boolean takeScore(String line, LoggedCase open) {
    Metric score = score(line, null);
    if (score != null) {
      open.addIteration(iteration, score);
      stage = Stage.SECONDARY_SCORES;
    }
    return score != null;
  }

  private boolean takeSecondary(String line, LoggedCase open) {
    Matcher found = find(SECONDARY, line);
    if (found != null) {
      open.addSecondary(
          MetricNames.plain(found.group("name")), PrintedScore.ofSecondary(found, null));
    }
    return found != null;
  }

  private boolean takeResult(String line, LoggedCase open) {
    Matcher count = find(COUNT, line);
    Metric score = score(line, samples);
    if (count != null) {
      samples = Long.valueOf(count.group(1));
    } else if (score != null) {
      open.setResult(score);
      stage = Stage.PERCENTILES;
    }
    return count != null || score != null;
  }

  private boolean takePercentile(String line, LoggedCase open) {
    Matcher found = line.contains("p(") ? find(PERCENTILE, line) : null;
    if (found != null) {
      open.addPercentile(
          requireNonNull(PrintedScore.number(found.group(1))),
          requireNonNull(PrintedScore.number(found.group(2))));
    }
    return found != null;
  }

  private static @Nullable Metric score(String line, @Nullable Long samples) {
    Matcher found = find(SCORE, line);
    return found == null || Unit.of(found.group("unit")).kind() == Unit.Kind.OTHER
        ? null
        : PrintedScore.of(found, samples);
  }

  private static @Nullable Matcher find(Pattern pattern, String line) {
    Matcher matcher = pattern.matcher(line);
    return matcher.find() ? matcher : null;
  }
}
