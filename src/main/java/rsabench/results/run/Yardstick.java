package rsabench.results.run;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A fixed piece of work that had a turn in every round, and so records how fast the machine was.
 *
 * @param work names what was timed; two runs compare only if that is the same
 * @param jvm the JDK and flags that it ran on
 * @param groups by the index of the group that it took turns with
 */
public record Yardstick(String work, String jvm, Map<Integer, Reading> groups) {
  /** Where other work adds more than this share to calls, their means and tails mislead. */
  private static final double BUSY = 0.15;

  /** A calm shared machine adds less than this. */
  private static final double INTERRUPTED = 0.08;

  /** Both hold for this many rounds. In fewer, chance adds more. */
  private static final double USUAL_ROUNDS = 100;

  /** With fewer, a single interruption would pass for a busy machine. */
  private static final int FEWEST_ROUNDS = 15;

  public Yardstick {
    groups = Collections.unmodifiableSortedMap(new TreeMap<>(groups));
  }

  /** The time of a call in microseconds: its median and mean in each round, and the least. */
  public record Reading(List<Double> medians, List<Double> means, double fastest) {
    public Reading {
      medians = List.copyOf(medians);
      means = List.copyOf(means);
    }

    public double mean() {
      return sum(means) / means.size();
    }

    /** How many times as long the calls took as they would have without being interrupted. */
    public double slowdown() {
      return sum(means) / sum(medians);
    }

    public boolean isInterrupted() {
      return lostMoreThan(INTERRUPTED);
    }

    public boolean isBusy() {
      return lostMoreThan(BUSY);
    }

    private boolean lostMoreThan(double share) {
      return means.size() >= FEWEST_ROUNDS
          && slowdown() > 1 + share * Math.sqrt(Math.max(1, USUAL_ROUNDS / means.size()));
    }
  }

  public double fastest() {
    return groups.values().stream().mapToDouble(Reading::fastest).min().orElse(Double.NaN);
  }

  public Yardstick with(int group, Reading reading) {
    Map<Integer, Reading> more = new HashMap<>(groups);
    more.put(group, reading);
    return new Yardstick(work, jvm, more);
  }

  private static double sum(List<Double> values) {
    return values.stream().mapToDouble(value -> value).sum();
  }
}
