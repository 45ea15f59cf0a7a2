package rsabench.measure.plan;

import static java.time.Duration.ofMillis;

import java.time.Duration;

/** How a fork warms up. Each method takes the rough time of one call. */
public sealed interface WarmUp {
  WarmUp NONE = new InSetUp(Duration.ZERO);
  WarmUp CLOCK = new ByClock(20);

  /** JMH's warm-up iterations. */
  int iterations(Duration call);

  Duration expectedTime(Duration call);

  /** How long an iteration really takes, since it ends with a whole call. */
  static Duration iterationTime(Duration asked, Duration call) {
    return call.compareTo(asked) > 0 ? call : asked.plus(call.dividedBy(2));
  }

  /** Iterations of a fixed time, one fork at a time: two would starve each other's compiler. */
  record ByClock(int count) implements WarmUp {
    public static final Duration ITERATION = ofMillis(100);

    public static ByClock lasting(Duration time, Duration call) {
      return new ByClock((int) Math.max(1, time.dividedBy(iterationTime(ITERATION, call))));
    }

    @Override
    public int iterations(Duration call) {
      return count;
    }

    @Override
    public Duration expectedTime(Duration call) {
      return iterationTime(ITERATION, call).multipliedBy(count);
    }
  }

  /**
   * A fixed number of calls, in bursts. The fork rests between them while its compiler works, so
   * such forks warm up side by side. Only for what the trial warm-up shows to end up warm.
   *
   * @param least how long the calls should take, unless that gives too few to compile
   */
  record ByCount(Duration least, Duration most, Duration burst) implements WarmUp {
    /** HotSpot interprets a method for about this many calls. */
    private static final int CALLS_TO_COMPILE = 256;

    public long callsInABurst(Duration call) {
      return Math.max(1, burst.dividedBy(call));
    }

    @Override
    public int iterations(Duration call) {
      long toCompile = call.multipliedBy(CALLS_TO_COMPILE).toMillis();
      long millis = Math.min(most.toMillis(), Math.max(least.toMillis(), toCompile));
      return (int) ofMillis(millis).dividedBy(call.multipliedBy(callsInABurst(call))) + 1;
    }

    @Override
    public Duration expectedTime(Duration call) {
      return call.multipliedBy(callsInABurst(call) * iterations(call));
    }
  }

  /** As many iterations as a benchmark's author chose, and as long. */
  record Declared(int count, Duration iteration) implements WarmUp {
    @Override
    public int iterations(Duration call) {
      return count;
    }

    @Override
    public Duration expectedTime(Duration call) {
      return iterationTime(iteration, call).multipliedBy(count);
    }
  }

  /** Single shots that are not measured, as many as a paper or a benchmark's author chose. */
  record ByShots(int count) implements WarmUp {
    @Override
    public int iterations(Duration call) {
      return count;
    }

    @Override
    public Duration expectedTime(Duration call) {
      return call.multipliedBy(count);
    }
  }

  /** No iterations: the benchmark warms itself in its set-up, or is meant to be cold. */
  record InSetUp(Duration expected) implements WarmUp {
    @Override
    public int iterations(Duration call) {
      return 0;
    }

    @Override
    public Duration expectedTime(Duration call) {
      return expected;
    }
  }
}
