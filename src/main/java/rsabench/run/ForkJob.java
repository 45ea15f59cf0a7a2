package rsabench.run;

import java.time.Duration;
import rsabench.plan.PlannedCase;

/**
 * One fork to run.
 *
 * @param seed for a benchmark whose work is random
 * @param patience how long the fork may stay silent before it counts as hung
 */
record ForkJob(
    ForkLauncher launcher, PlannedCase planned, int turns, long seed, Duration patience) {}
