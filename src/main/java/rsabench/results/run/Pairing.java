package rsabench.results.run;

import org.jspecify.annotations.Nullable;
import rsabench.results.MetricChoice;
import rsabench.results.Side;
import rsabench.results.Thresholds;

/**
 * Marks a run as one side of a live comparison. Both sides share the run's id, and their groups
 * pair up by index.
 *
 * @param subject what this side ran, by file names alone
 * @param metric absent where the time decides
 */
public record Pairing(
    Side side, String subject, Thresholds thresholds, @Nullable MetricChoice metric) {}
