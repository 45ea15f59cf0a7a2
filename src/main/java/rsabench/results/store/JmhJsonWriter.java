package rsabench.results.store;

import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import rsabench.results.Iteration;
import rsabench.results.Measurement;
import rsabench.results.Metric;
import rsabench.results.Mode;
import rsabench.results.json.JsonFiles;

/** Writes JMH's JSON, so that other JMH tools open our runs. */
final class JmhJsonWriter {
  private JmhJsonWriter() {}

  static void write(List<Measurement> measurements, OutputStream out) throws IOException {
    // Lazily, so that only one case at a time is a tree.
    Iterable<Map<String, @Nullable Object>> entries =
        () -> measurements.stream().map(JmhJsonWriter::entry).iterator();
    JsonFiles.write(entries, out);
  }

  private static Map<String, @Nullable Object> entry(Measurement measurement) {
    Map<String, @Nullable Object> entry = measurement.id().fields();
    if (measurement.id().params().isEmpty()) {
      entry.remove("params");
    }
    entry.put("forks", measurement.forkCount());
    entry.putAll(measurement.settings());
    // Reading works this out again.
    entry.remove(Measurement.FAILED);
    boolean sampled = measurement.id().mode() == Mode.SAMPLE_TIME;
    entry.put("primaryMetric", metric(measurement.primary(), sampled));
    Map<String, Object> secondary = new LinkedHashMap<>();
    measurement.secondary().forEach((name, metric) -> secondary.put(name, metric(metric, false)));
    entry.put("secondaryMetrics", secondary);
    return entry;
  }

  private static Map<String, Object> metric(Metric metric, boolean sampled) {
    double score = Objects.requireNonNullElse(metric.score(), Double.NaN);
    double error = Objects.requireNonNullElse(metric.error(), Double.NaN);
    Map<String, Object> fields = new LinkedHashMap<>();
    // Jackson writes NaN as a string, as JMH does.
    fields.put("score", score);
    fields.put("scoreError", error);
    fields.put("scoreConfidence", List.of(score - error, score + error));
    fields.put("scorePercentiles", metric.percentiles());
    fields.put("scoreUnit", metric.unit());
    Function<Iteration, Object> raw = sampled ? JmhJsonWriter::histogram : it -> it.value(0);
    fields.put(
        sampled ? "rawDataHistogram" : "rawData",
        metric.forks().stream().map(fork -> fork.iterations().stream().map(raw).toList()).toList());
    return fields;
  }

  private static Object histogram(Iteration iteration) {
    return IntStream.range(0, iteration.size())
        .mapToObj(i -> List.<Object>of(iteration.value(i), iteration.count(i)))
        .toList();
  }
}
