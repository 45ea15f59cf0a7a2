package rsabench.measure.run;

import java.util.List;
import rsabench.fork.ForkFlags;
import rsabench.measure.plan.Grouping;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;

/**
 * How many forks' JVMs a machine has room for at once.
 *
 * @param alive by memory
 * @param warming of those that warm up by count, by cores
 */
public record ForkCapacity(int alive, int warming) {
  private static final long USUAL_HEAP = 64L << 20;

  /** A heap that may grow does so only while collecting is costly, and rarely beyond this. */
  private static final long GROWN_HEAP = 512L << 20;

  /** What a fork holds besides its heap, with room to spare. */
  private static final long FORK_BYTES = 136L << 20;

  /** This process and JMH's host. */
  private static final long RESERVED_BYTES = 600L << 20;

  /** One would leave its core idle whenever it rests. */
  private static final int WARMING_FOR_EACH_CORE = 2;

  /** Its thread, two compilers and a collector, so that no fork delays another's compiling. */
  private static final int CORES_TO_WARM_BY_CLOCK = 4;

  /** The most JVMs of a plan that will start side by side. */
  public int startingAtOnce(Plan plan) {
    int jvms =
        Grouping.jvms(plan.cases().stream().filter(PlannedCase::warmsByCount).toList()).size();
    return Math.max(1, Math.min(jvms, Math.min(alive, warming)));
  }

  public int cores() {
    return Math.max(1, warming / WARMING_FOR_EACH_CORE);
  }

  int warmingByClock() {
    return Math.max(1, cores() / CORES_TO_WARM_BY_CLOCK);
  }

  static ForkCapacity of(long availableBytes, double usableCores, List<String> flags) {
    long heap = USUAL_HEAP;
    for (String flag : flags) {
      heap = Math.max(heap, ForkFlags.leastHeap(flag));
      heap = Math.max(heap, Math.min(GROWN_HEAP, ForkFlags.mostHeap(flag)));
    }
    long room = (availableBytes - RESERVED_BYTES) / (FORK_BYTES + heap);
    return new ForkCapacity(
        (int) Math.max(1, Math.min(Grouping.LARGEST_GROUP, room)),
        (int) Math.max(1, WARMING_FOR_EACH_CORE * usableCores));
  }
}
