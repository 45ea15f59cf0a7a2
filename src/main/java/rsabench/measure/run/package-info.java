/**
 * Schedules forks so that they take turns, and a machine's drifting speed reaches every case alike.
 * A fork's failure is a result like any other, and results are saved after every group.
 */
@NullMarked
package rsabench.measure.run;

import org.jspecify.annotations.NullMarked;
