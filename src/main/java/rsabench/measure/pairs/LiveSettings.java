package rsabench.measure.pairs;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rsabench.results.MetricChoice;
import rsabench.results.Thresholds;

/**
 * The user's choices for a live comparison. Each that is absent has a default.
 *
 * @param iteration the length of each that a whole fork measures
 * @param timeout how long a fork may be silent
 * @param profilers as JMH's {@code -prof} takes them, for whole forks
 */
public record LiveSettings(
    Thresholds thresholds,
    @Nullable MetricChoice metric,
    @Nullable Duration budget,
    @Nullable Duration warmUp,
    @Nullable Duration iteration,
    @Nullable Duration timeout,
    List<String> profilers,
    boolean measureAll,
    boolean explain) {}
