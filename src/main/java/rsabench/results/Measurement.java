package rsabench.results;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The result of one case.
 *
 * @param forkCount as the file states it
 * @param settings JMH's fields on how it ran, such as {@code jdkVersion} and {@code warmupTime}
 * @param secondary profilers' metrics, by name without JMH's old leading dot
 */
public record Measurement(
    CaseId id,
    @Nullable Integer forkCount,
    Map<String, Object> settings,
    Metric primary,
    Map<String, Metric> secondary) {
  public Measurement {
    settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    secondary = Collections.unmodifiableSortedMap(new TreeMap<>(secondary));
  }

  public Measurement withPrimary(Metric other) {
    return new Measurement(id, forkCount, settings, other, secondary);
  }

  public Measurement withSecondary(Map<String, Metric> others) {
    return new Measurement(id, forkCount, settings, primary, others);
  }

  public Optional<String> setting(String name) {
    return Optional.ofNullable(settings.get(name))
        .map(
            value ->
                value instanceof List<?> items
                    ? items.stream().map(String::valueOf).collect(Collectors.joining(" "))
                    : value.toString());
  }
}
