package rsabench.measure.run;

import java.util.ArrayList;
import java.util.List;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Profile;
import rsabench.measure.process.ForkFailure;

/** Starts forks. Tests put a fake in place of JMH. */
public interface ForkLauncher {
  /** Starts a fork and returns once it is warm and waiting for its first turn. */
  LiveFork start(ForkJob job) throws ForkFailure;

  /** The same for forks that share one JVM. If one of them fails, they all do. */
  default List<LiveFork> start(List<ForkJob> mates) throws ForkFailure {
    List<LiveFork> forks = new ArrayList<>();
    for (ForkJob job : mates) {
      forks.add(start(job));
    }
    return forks;
  }

  /** Hears beforehand of the forks that will be asked for. */
  default void prepare(Plan plan, Profile profile) {}
}
