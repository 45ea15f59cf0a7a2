package rsabench.measure.run;

import rsabench.measure.process.ForkFailure;

/** Starts forks. Tests put a fake in place of JMH. */
public interface ForkLauncher {
  /** Starts a fork and returns once it is warm and waiting for its first turn. */
  LiveFork start(ForkJob job) throws ForkFailure;
}
