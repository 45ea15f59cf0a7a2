package rsabench.results.read;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Fork;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.MetricNames;
import rsabench.results.Mode;
import rsabench.results.json.JsonFiles;
import rsabench.results.json.JsonValue;
import rsabench.results.store.ResultFiles;

/** Reads JMH's JSON, of any version and mode. */
public final class JmhJsonReader {
  private static final List<String> SETTINGS =
      List.of(
          "jmhVersion",
          "jvm",
          "jvmArgs",
          "jdkVersion",
          "vmName",
          "vmVersion",
          "warmupIterations",
          "warmupTime",
          "warmupBatchSize",
          "measurementIterations",
          "measurementTime",
          "measurementBatchSize");

  /** Far above what one iteration can count, and low enough that sums never overflow. */
  private static final long MAX_COUNT = 1L << 36;

  private JmhJsonReader() {}

  public static List<Measurement> read(Path file) throws IOException {
    try (Reader in = ResultFiles.open(file)) {
      return read(in, file.toString());
    }
  }

  public static List<Measurement> read(Reader in, String name) throws IOException {
    return JsonFiles.read(in, name, JmhJsonReader::measurement);
  }

  public static CaseId caseId(JsonValue entry) {
    JsonValue mode = entry.get("mode");
    JsonValue threads = entry.get("threads");
    return new CaseId(
        entry.get("benchmark").text(),
        Mode.labelled(mode.text()).orElseThrow(() -> mode.wrong("thrpt, avgt, sample or ss")),
        threads.isAbsent() ? 1 : (int) threads.whole(1, Integer.MAX_VALUE),
        entry.get("params").textMembers());
  }

  private static Measurement measurement(JsonValue entry) {
    if (!(entry.raw() instanceof Map) || entry.get("primaryMetric").isAbsent()) {
      throw new BadInputException(
          entry.place().get()
              + ": this is JSON, but not a JMH result: it has no \"primaryMetric\"."
              + " Give a file written by JMH's -rf json, or a run's folder.");
    }
    Map<String, Object> settings = new LinkedHashMap<>();
    for (String name : SETTINGS) {
      Object value = entry.get(name).raw();
      if (value != null) {
        settings.put(name, value instanceof List ? entry.get(name).texts() : value);
      }
    }
    CaseId id = caseId(entry);
    Map<String, Metric> secondary = new HashMap<>();
    entry
        .get("secondaryMetrics")
        .members()
        .forEach(
            (name, value) -> {
              if (MetricNames.percentileRank(name, id).isEmpty()) {
                List<Fork> raw = forks(value.get("rawData"), JmhJsonReader::score);
                secondary.put(MetricNames.plain(name), metric(value, raw));
              }
            });
    JsonValue forks = entry.get("forks");

    JsonValue primary = entry.get("primaryMetric");
    List<Fork> raw = forks(primary.get("rawDataHistogram"), JmhJsonReader::histogram);
    List<Fork> scores = forks(primary.get("rawData"), JmhJsonReader::score);
    // In sample mode, early versions wrote each iteration's mean as the raw data: not the calls.
    Metric metric =
        !raw.isEmpty()
            ? metric(primary, raw)
            : id.mode() == Mode.SAMPLE_TIME
                ? metric(primary, List.of()).withMeans(scores)
                : metric(primary, scores);
    return new Measurement(
        id,
        forks.isAbsent() ? null : (int) forks.whole(0, Integer.MAX_VALUE),
        settings,
        metric,
        secondary);
  }

  private static Metric metric(JsonValue metric, List<Fork> forks) {
    Map<Double, Double> percentiles = new HashMap<>();
    metric
        .get("scorePercentiles")
        .members()
        .forEach(
            (rank, stated) -> {
              Double value = stated.optionalNumber();
              if (value != null && rank.matches("\\d+(\\.\\d+)?")) {
                percentiles.put(Double.valueOf(rank), value);
              }
            });

    return new Metric(
        metric.get("scoreUnit").text(),
        metric.get("score").optionalNumber(),
        metric.get("scoreError").optionalNumber(),
        null,
        percentiles,
        forks);
  }

  private static List<Fork> forks(JsonValue raw, Function<JsonValue, Optional<Iteration>> read) {
    return raw.items().stream()
        .map(fork -> fork.items().stream().map(read).flatMap(Optional::stream).toList())
        .filter(iterations -> !iterations.isEmpty())
        .map(iterations -> new Fork(iterations, null))
        .toList();
  }

  private static Optional<Iteration> score(JsonValue score) {
    return Optional.ofNullable(score.optionalNumber()).map(Iteration::of);
  }

  private static Optional<Iteration> histogram(JsonValue histogram) {
    List<?> bins = histogram.list();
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
        throw histogram.items().get(i).wrong("a time and a count of up to " + MAX_COUNT + " calls");
      }
    }
    return total == 0 ? Optional.empty() : Optional.of(new Iteration(values, counts));
  }

  private static boolean isCount(double count) {
    return count >= 0 && count <= MAX_COUNT && count == Math.rint(count);
  }
}
