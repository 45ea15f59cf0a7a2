package rsabench.results;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a run was asked to measure: enough to plan it again on {@code --resume}.
 *
 * @param params the values chosen for each parameter; a suite's defaults fill in the others
 * @param only a regular expression that a benchmark's full name must contain
 * @param resources whether forks also meter memory, CPU time and energy
 */
public record Request(
    List<String> suites,
    Map<String, List<String>> params,
    @Nullable String only,
    String profile,
    long seed,
    boolean resources) {
  public Request {
    suites = List.copyOf(suites);
    params = Collections.unmodifiableSortedMap(new TreeMap<>(params));
  }
}
