package rsabench.results.read.jmh;

import static java.util.Objects.requireNonNull;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.Fork;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.MetricNames;
import rsabench.results.Mode;
import rsabench.results.Remark;
import rsabench.results.read.TextReader;
import rsabench.results.run.ShortNames;

/** What JMH's log has told of one case so far. */
final class LoggedCase {
  final CaseId id;
  private final String place;
  private final Map<String, Object> settings;
  private final @Nullable Integer forkCount;
  private final List<List<Iteration>> forks = new ArrayList<>();

  /** Of each secondary metric: its latest value, and its iterations by the index of their fork. */
  private final Map<String, Metric> secondary = new HashMap<>();

  private final Map<String, Map<Integer, List<Iteration>>> secondaryForks = new HashMap<>();
  private final Map<Double, Double> percentiles = new HashMap<>();
  private @Nullable Metric latest;
  private @Nullable Metric result;
  private @Nullable Measurement row;
  private boolean hasGap;

  /** The fork count is as announced, where the log has that line. */
  LoggedCase(CaseId id, String place, Map<String, Object> settings, @Nullable Integer forkCount) {
    this.id = id;
    this.place = place;
    this.settings = new LinkedHashMap<>(settings);
    this.forkCount = forkCount;
  }

  void addIteration(int number, Metric value) {
    if (number == 1 || forks.isEmpty()) {
      forks.add(new ArrayList<>());
    }
    List<Iteration> fork = forks.get(forks.size() - 1);
    if (value.score() != null && (latest == null || latest.unit().equals(value.unit()))) {
      fork.add(Iteration.of(value.score()));
      latest = value;
    }
    hasGap |= fork.size() != number;
  }

  void addSecondary(String name, Metric value) {
    if (value.score() != null && MetricNames.percentileRank(name, id).isEmpty()) {
      secondary.put(name, value);
      secondaryForks
          .computeIfAbsent(name, unused -> new TreeMap<>())
          .computeIfAbsent(forks.size(), unused -> new ArrayList<>())
          .add(Iteration.of(value.score()));
    }
  }

  void addPercentile(double rank, double value) {
    percentiles.put(rank, value);
  }

  void setResult(Metric stated) {
    result = stated;
  }

  boolean hasResult() {
    return result != null;
  }

  /** Whether it is known from its result block only. */
  boolean standsAlone() {
    return settings.containsKey(Measurement.FROM_TABLE);
  }

  /** Returns whether this is its first failure. */
  boolean fail() {
    return settings.put(Measurement.FAILED, true) == null;
  }

  /** Takes a row of the table, if that is about this very measurement. */
  boolean claim(Measurement candidate) {
    Metric stated = row == null ? result : row.primary();
    boolean same =
        ShortNames.abbreviates(candidate.id().benchmark(), id.benchmark())
            && (stated == null || stated.agreesWith(candidate.primary()));
    if (same) {
      row = candidate;
    }
    return same;
  }

  /** Empty if it has no score at all. */
  Optional<Measurement> finish(TextReader text) {
    Metric stated = row == null ? result : row.primary();
    List<Fork> raw = forks(forks);
    if (stated == null) {
      if (!settings.containsKey(Measurement.FAILED) && !isWhole()) {
        text.remark(Remark.Kind.UNREAD, place, id);
      }
      if (latest == null || raw.isEmpty() || hasGap) {
        return Optional.empty();
      }
      stated = scored(latest, Metric.meanScore(raw));
    } else if (stated.score() == null) {
      raw = List.of();
    } else if (!raw.isEmpty() && !makesUp(raw, stated)) {
      text.remark(Remark.Kind.SHORTENED_LOG, place, id);
      raw = List.of();
    }
    if (row == null && stated.isCoarse()) {
      text.remark(Remark.Kind.ROUNDED, place, id);
    }
    return inItsMode(measurement(stated, raw), text);
  }

  private Optional<Measurement> inItsMode(Measurement block, TextReader text) {
    if (!standsAlone() || id.mode() != Mode.SAMPLE_TIME) {
      return Optional.of(block);
    }
    Optional<Mode> mode = BlockMode.of(block.primary());
    if (mode.isEmpty()) {
      text.remark(Remark.Kind.UNREAD, say("reading/block-mode", place), null);
    }
    return mode.map(known -> block.withId(id.in(known)));
  }

  private Measurement measurement(Metric stated, List<Fork> raw) {
    stated.percentiles().forEach(percentiles::putIfAbsent);
    Metric primary = stated.withPercentiles(percentiles);
    // In sample mode the log has each iteration's mean, and not its calls.
    primary = id.mode() == Mode.SAMPLE_TIME ? primary.withMeans(raw) : primary.withForks(raw);
    Integer count =
        raw.isEmpty() || Objects.equals(forkCount, 0) ? forkCount : Integer.valueOf(raw.size());
    return new Measurement(id, count, settings, primary, secondary(primary));
  }

  private boolean isWhole() {
    Object iterations = settings.get("measurementIterations");
    return !hasGap
        && !forks.isEmpty()
        && (forkCount == null || forks.size() >= forkCount)
        && forks.stream().allMatch(fork -> iterations == null || iterations.equals(fork.size()));
  }

  /** Lines get cut from a pasted log, and a benchmark's own output can look like a score. */
  private boolean makesUp(List<Fork> raw, Metric stated) {
    Double score = stated.score();
    if (score == null || latest == null || !latest.unit().equals(stated.unit())) {
      return false;
    }
    if (id.mode() == Mode.SAMPLE_TIME) {
      return isWhole();
    }
    long count = raw.stream().mapToLong(fork -> fork.iterations().size()).sum();
    return (stated.samples() == null ? isWhole() : !hasGap && stated.samples() == count)
        && Math.abs(Metric.meanScore(raw) - score) <= 1.01 * stated.resolution() + 1e-9 * score;
  }

  private Map<String, Metric> secondary(Metric primary) {
    Map<String, Metric> all = new HashMap<>(row == null ? Map.of() : row.secondary());
    secondaryForks.forEach(
        (name, own) -> {
          Metric last = requireNonNull(secondary.get(name));
          Metric raw = last.withForks(forks(own.values()));
          if (row == null && !primary.forks().isEmpty()) {
            double mean = Metric.meanScore(raw.forks());
            all.put(name, scored(last, last.isTotal(name) ? mean * raw.iterations().size() : mean));
          }
          if (raw.iterations().size() == primary.iterations().size()) {
            all.computeIfPresent(name, (unused, stated) -> stated.withForks(raw.forks()));
          }
        });
    return all;
  }

  private static Metric scored(Metric like, double score) {
    return Metric.ofScore(like.unit(), score).withResolution(like.resolution());
  }

  private static List<Fork> forks(Collection<List<Iteration>> all) {
    return all.stream().filter(fork -> !fork.isEmpty()).map(fork -> new Fork(fork, null)).toList();
  }
}
