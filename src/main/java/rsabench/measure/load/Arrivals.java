package rsabench.measure.load;

import java.time.Duration;
import java.util.SplittableRandom;

/**
 * When each call is due: so many at random times, which is a Poisson process of that count. They
 * are drawn in order and on demand, so a backlog takes no memory.
 */
final class Arrivals {
  static final long NONE = -1;

  private final SplittableRandom random;
  private final double end;
  private long left;
  private double last;

  Arrivals(long count, Duration length, long seed) {
    random = new SplittableRandom(seed);
    end = (double) length.toNanos();
    left = count;
  }

  /** In nanoseconds from the start. */
  synchronized long next() {
    if (left == 0) {
      return NONE;
    }
    // The earliest of the times that are still to come.
    last -= (end - last) * Math.expm1(-random.nextExponential() / (double) left--);
    return (long) last;
  }

  /** Takes up to so many at once, and returns about when the middle one of them is due. */
  synchronized long skip(long count) {
    double span = (end - last) * (double) count / (double) left;
    left -= count;
    last += span;
    return (long) (last - span / 2);
  }

  synchronized long left() {
    return left;
  }
}
