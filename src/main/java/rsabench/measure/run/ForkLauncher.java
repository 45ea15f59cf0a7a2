package rsabench.measure.run;

import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Profile;
import rsabench.measure.process.ForkFailure;

/** Starts forks. Tests put a fake in place of JMH. */
public interface ForkLauncher {
  /** Starts a fork and returns once it is warm and waiting for its first turn. */
  LiveFork start(ForkJob job) throws ForkFailure;

  /** Hears beforehand of the forks that will be asked for. */
  default void prepare(Plan plan, Profile profile) {}
}
