package rsabench.results.read.jmh;

import java.util.Optional;
import rsabench.results.Metric;
import rsabench.results.Mode;
import rsabench.results.Unit;

/**
 * Tells sample mode from single shots, for which JMH prints the same result block. Only sample mode
 * rounds each time down to ten binary digits of nanoseconds, and the printed extremes can show
 * that.
 */
final class BlockMode {
  private static final int SAMPLE_BITS = 10;

  /** Each single shot is an iteration of its own, and nobody asks for so many. */
  private static final int MOST_SHOTS = 10_000;

  /** Of single shots that look rounded by chance. */
  private static final double MOST_CHANCE = 0.01;

  private BlockMode() {}

  /** Empty where the figures fit both. */
  static Optional<Mode> of(Metric block) {
    if (block.samples() != null && block.samples() > MOST_SHOTS) {
      return Optional.of(Mode.SAMPLE_TIME);
    }
    double nanos = Unit.of(block.unit()).factor() * 1e9;
    double slack = 0.51 * block.resolution() * nanos;
    double chance = 1;
    for (double extreme : extremes(block)) {
      double time = extreme * nanos;
      double step = Math.scalb(1.0, Math.max(0, Math.getExponent(time) + 1 - SAMPLE_BITS));
      if (Math.abs(Math.IEEEremainder(time, step)) > slack) {
        return Optional.of(Mode.SINGLE_SHOT);
      }
      chance *= Math.min(1, Math.max(1, 2 * slack) / step);
    }
    return chance < MOST_CHANCE ? Optional.of(Mode.SAMPLE_TIME) : Optional.empty();
  }

  /** The other percentiles may lie between two values. */
  private static double[] extremes(Metric block) {
    return block.percentiles().entrySet().stream()
        .filter(each -> each.getKey() % 100 == 0)
        .mapToDouble(each -> each.getValue())
        .distinct()
        .toArray();
  }
}
