/** What to measure and for how long. It names no provider and no algorithm, and starts nothing. */
@NullMarked
package rsabench.measure.plan;

import org.jspecify.annotations.NullMarked;
