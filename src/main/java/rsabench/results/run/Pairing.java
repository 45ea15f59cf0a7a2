package rsabench.results.run;

import org.jspecify.annotations.Nullable;
import rsabench.results.MetricChoice;
import rsabench.results.Side;

/**
 * Marks a run as one side of a live comparison. Both sides share the run's id, and their groups
 * pair up by index.
 *
 * @param subject what this side ran, by file names alone
 * @param threshold the slowdown that counts, such as 0.05
 * @param metric absent where the time decides
 */
public record Pairing(Side side, String subject, double threshold, @Nullable MetricChoice metric) {}
