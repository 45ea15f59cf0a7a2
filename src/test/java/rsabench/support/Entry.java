package rsabench.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds one entry of a JMH result file. */
public final class Entry {
  private final Map<String, Object> fields = new LinkedHashMap<>();
  private final Map<String, Object> params = new LinkedHashMap<>();
  private final Map<String, Object> metric = new LinkedHashMap<>();

  public Entry(String benchmark, String mode, String unit) {
    fields.putAll(Map.of("benchmark", benchmark, "mode", mode, "threads", 1));
    fields.put("params", params);
    fields.put("primaryMetric", metric);
    metric.put("scoreUnit", unit);
  }

  /** In average-time mode and ms/op, with one iteration in each fork. */
  public static Entry timed(String benchmark, double... forks) {
    return new Entry(benchmark, "avgt", "ms/op").forks(forks);
  }

  public static Path write(Path file, Entry... entries) throws IOException {
    return Files.writeString(file, json(entries));
  }

  public static String json(Entry... entries) {
    return Json.write(Arrays.stream(entries).map(entry -> entry.fields).toList());
  }

  public Entry param(String name, Object value) {
    params.put(name, value.toString());
    return this;
  }

  public Entry field(String name, Object value) {
    fields.put(name, value);
    return this;
  }

  public Entry metric(String name, Object value) {
    metric.put(name, value);
    return this;
  }

  /** One iteration in each fork. */
  public Entry forks(double... scores) {
    return metric("rawData", Arrays.stream(scores).mapToObj(List::of).toList())
        .metric("score", Arrays.stream(scores).average().orElseThrow());
  }

  /** One fork. */
  public Entry iterations(double... scores) {
    return forks(scores).metric("rawData", List.of(scores));
  }

  public Entry histogram(String json) {
    return metric("rawDataHistogram", Json.parse(json).value());
  }
}
