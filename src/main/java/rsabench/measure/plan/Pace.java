package rsabench.measure.plan;

import java.time.Duration;

/**
 * How fast a machine does the kinds of work that a run's time depends on.
 *
 * @param arithmetic how many times as long as its rough time a call takes
 * @param start a JVM that lists a jar's benchmarks and ends, which is the unit of all other work
 * @param sharedStart the time for each of those, when as many start at once as will in the run
 */
public record Pace(double arithmetic, Duration start, Duration sharedStart) {
  /** A small machine's, for what must come out alike everywhere, such as a shard's cases. */
  public static final Pace USUAL = new Pace(1, Duration.ofMillis(400), Duration.ofMillis(250));

  Duration of(Duration roughTime) {
    return times(roughTime, arithmetic);
  }

  /** For calls that share the cores with those of other forks. */
  Duration shared(Duration roughTime) {
    return times(of(roughTime), (double) sharedStart.toNanos() / start.toNanos());
  }

  Duration starts(double count) {
    return times(start, count);
  }

  Duration sharedStarts(double count) {
    return times(sharedStart, count);
  }

  private static Duration times(Duration time, double factor) {
    return Duration.ofNanos((long) (time.toNanos() * factor));
  }
}
