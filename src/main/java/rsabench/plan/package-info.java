/** What to measure and for how long. It names no provider and no algorithm, and starts nothing. */
@NullMarked
package rsabench.plan;

import org.jspecify.annotations.NullMarked;
