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
  /** The setting of a row of JMH's table, which has a shortened name and no thread count. */
  public static final String FROM_TABLE = "fromTable";

  /** The setting of a result of {@code openssl speed} or its like: the program's name. */
  public static final String SPEED_TOOL = "speedTool";

  /** The setting of a result of kotlinx-benchmark on another platform. */
  public static final String OFF_JVM = "offJvm";

  /** The setting of a case with a fork that stopped early, so that its score is of a part only. */
  public static final String FAILED = "failedInLog";

  public Measurement {
    settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    secondary = Collections.unmodifiableSortedMap(new TreeMap<>(secondary));
  }

  public Measurement withId(CaseId other) {
    return new Measurement(other, forkCount, settings, primary, secondary);
  }

  public boolean isFromTable() {
    return settings.containsKey(FROM_TABLE);
  }

  public boolean hasFailed() {
    return settings.containsKey(FAILED);
  }

  /** Whether its raw data has fewer forks than it declared. */
  public boolean lacksForks() {
    return forkCount != null && !primary.forks().isEmpty() && primary.forks().size() < forkCount;
  }

  /** JMH writes "s" where kotlinx-benchmark writes "sec". */
  public boolean isOffJvm() {
    return settings.containsKey(OFF_JVM) || primary.unit().contains("sec");
  }

  /** Whether JMH's terms and options apply to it. */
  public boolean isFromJmh() {
    return !settings.containsKey(SPEED_TOOL);
  }

  public Measurement withPrimary(Metric other) {
    return new Measurement(id, forkCount, settings, other, secondary);
  }

  public Measurement withSecondary(Map<String, Metric> others) {
    return new Measurement(id, forkCount, settings, primary, others);
  }

  public Optional<String> setting(String name) {
    if (settings.get(name) instanceof List<?> items) {
      return Optional.of(items.stream().map(String::valueOf).collect(Collectors.joining(" ")));
    }
    return Optional.ofNullable(settings.get(name)).map(Object::toString);
  }
}
