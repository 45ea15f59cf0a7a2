package rsabench.results.read.jmh;

import static java.util.Objects.requireNonNullElse;
import static rsabench.results.json.JsonFieldException.checkRange;
import static rsabench.results.json.JsonFieldException.wrong;
import static rsabench.text.Sentences.say;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.Fork;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.MetricNames;
import rsabench.results.Mode;
import rsabench.results.json.JsonFieldException;
import rsabench.results.json.JsonFiles;

/** Reads JMH's JSON, of any version and mode. */
public final class JmhJsonReader {
  /** Far above what one iteration can count, and low enough that sums never overflow. */
  private static final long MAX_COUNT = 1L << 36;

  private JmhJsonReader() {}

  public static List<Measurement> read(Reader in, String name) throws IOException {
    return JsonFiles.read(in, name, Entry.class, Entry::measurement);
  }

  /** From the fields that name a case in JMH's JSON, and in ours. */
  public static CaseId caseId(
      String benchmark, Mode mode, @Nullable Integer threads, Map<String, String> params) {
    int count = requireNonNullElse(threads, 1);
    checkRange("threads", count, 1, Integer.MAX_VALUE);
    return new CaseId(benchmark, mode, count, params);
  }

  /** Other tools' JSON binds too, so that it can be told from a damaged result. */
  private record Entry(
      @Nullable String benchmark,
      @Nullable Mode mode,
      @Nullable Integer threads,
      Map<String, String> params,
      @Nullable Integer forks,
      @Nullable Object jmhVersion,
      @Nullable Object jvm,
      @Nullable Object jvmArgs,
      @Nullable Object jdkVersion,
      @Nullable Object vmName,
      @Nullable Object vmVersion,
      @Nullable Object warmupIterations,
      @Nullable Object warmupTime,
      @Nullable Object warmupBatchSize,
      @Nullable Object measurementIterations,
      @Nullable Object measurementTime,
      @Nullable Object measurementBatchSize,
      @Nullable Score primaryMetric,
      Map<String, Score> secondaryMetrics) {
    Measurement measurement() {
      if (primaryMetric == null) {
        throw new JsonFieldException("", say("reading/not-jmh-json"));
      }
      if (benchmark == null || mode == null) {
        throw wrong(mode == null ? "mode" : "benchmark", "text", null);
      }
      checkRange("forks", requireNonNullElse(forks, 0), 0, Integer.MAX_VALUE);
      CaseId id = caseId(benchmark, mode, threads, params);
      Map<String, Metric> secondary = new HashMap<>();
      secondaryMetrics.forEach(
          (name, score) -> {
            if (MetricNames.percentileRank(name, id).isEmpty()) {
              secondary.put(MetricNames.plain(name), score.metric(score.scores()));
            }
          });
      Map<String, Object> settings = settings();
      if (measurementIterations instanceof Number declared
          && primaryMetric.hasForkWithUnder(declared.doubleValue())) {
        settings.put(Measurement.FAILED, true);
      }
      return new Measurement(id, forks, settings, primaryMetric.primary(mode), secondary);
    }

    private Map<String, Object> settings() {
      Map<String, Object> settings = new LinkedHashMap<>();
      put(settings, "jmhVersion", jmhVersion);
      put(settings, "jvm", jvm);
      put(settings, "jvmArgs", jvmArgs);
      put(settings, "jdkVersion", jdkVersion);
      put(settings, "vmName", vmName);
      put(settings, "vmVersion", vmVersion);
      put(settings, "warmupIterations", warmupIterations);
      put(settings, "warmupTime", warmupTime);
      put(settings, "warmupBatchSize", warmupBatchSize);
      put(settings, "measurementIterations", measurementIterations);
      put(settings, "measurementTime", measurementTime);
      put(settings, "measurementBatchSize", measurementBatchSize);
      return settings;
    }
  }

  private record Score(
      @Nullable Double score,
      @Nullable Double scoreError,
      Map<String, Double> scorePercentiles,
      String scoreUnit,
      List<List<Double>> rawData,
      List<List<List<Object>>> rawDataHistogram) {
    Metric primary(Mode mode) {
      List<Fork> calls = forks(rawDataHistogram, JmhJsonReader::histogram);
      if (!calls.isEmpty()) {
        return metric(calls);
      }
      // In sample mode, early versions wrote each iteration's mean as the raw data: not the calls.
      return mode == Mode.SAMPLE_TIME ? metric(List.of()).withMeans(scores()) : metric(scores());
    }

    /** JMH keeps what a fork measured before it threw. An empty list was only left unwritten. */
    boolean hasForkWithUnder(double iterations) {
      return Stream.<List<?>>concat(rawData.stream(), rawDataHistogram.stream())
          .anyMatch(fork -> !fork.isEmpty() && fork.size() < iterations);
    }

    List<Fork> scores() {
      return forks(rawData, each -> each.isNaN() ? null : Iteration.of(each));
    }

    Metric metric(List<Fork> forks) {
      Map<Double, Double> percentiles = new HashMap<>();
      scorePercentiles.forEach(
          (rank, value) -> {
            if (!value.isNaN() && rank.matches("\\d+(\\.\\d+)?")) {
              percentiles.put(Double.valueOf(rank), value);
            }
          });
      return new Metric(scoreUnit, score, scoreError, null, percentiles, forks);
    }
  }

  private static void put(Map<String, Object> settings, String name, @Nullable Object value) {
    if (value instanceof List<?> items) {
      for (Object item : items) {
        if (item == null || item instanceof List || item instanceof Map) {
          throw wrong(name, "text", item);
        }
      }
      settings.put(name, items.stream().map(String::valueOf).toList());
    } else if (value != null) {
      settings.put(name, value);
    }
  }

  private static <T> List<Fork> forks(List<List<T>> raw, Function<T, @Nullable Iteration> read) {
    List<Fork> forks = new ArrayList<>();
    for (List<T> fork : raw) {
      List<Iteration> iterations = fork.stream().map(read).filter(Objects::nonNull).toList();
      if (!iterations.isEmpty()) {
        forks.add(new Fork(iterations, null));
      }
    }
    return forks;
  }

  private static @Nullable Iteration histogram(List<Object> bins) {
    double[] values = new double[bins.size()];
    long[] counts = new long[bins.size()];
    long total = 0;
    for (int i = 0; i < values.length; i++) {
      if (bins.get(i) instanceof List<?> bin
          && bin.size() == 2
          && bin.get(0) instanceof Number value
          && Double.isFinite(value.doubleValue())
          && bin.get(1) instanceof Number count
          && isCount(count.doubleValue())) {
        values[i] = value.doubleValue();
        counts[i] = count.longValue();
        total += counts[i];
      } else {
        String expected = "a time and a count of up to " + MAX_COUNT + " calls";
        throw wrong("primaryMetric.rawDataHistogram", expected, bins.get(i).toString());
      }
    }
    return total == 0 ? null : new Iteration(values, counts);
  }

  private static boolean isCount(double count) {
    return count >= 0 && count <= MAX_COUNT && count == Math.rint(count);
  }
}
