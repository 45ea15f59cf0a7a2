package rsabench.measure.plan;

import java.time.Duration;
import java.util.List;

/**
 * A fork that runs alone and without a pause, as under JMH's own main.
 *
 * @param iteration the length of each that is measured
 * @param interruptAfter JMH's timeout for an iteration
 * @param profilers as JMH's {@code -prof} takes them
 * @param metrics the secondary metrics to keep
 */
public record WholeFork(
    Duration iteration, Duration interruptAfter, List<String> profilers, List<String> metrics) {
  public WholeFork {
    profilers = List.copyOf(profilers);
    metrics = List.copyOf(metrics);
  }
}
