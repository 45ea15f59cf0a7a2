/**
 * Turns any results into documents. It names no provider and no algorithm, and writes no format.
 * The fork is the unit of every interval, because calls within one JVM are not independent.
 */
@NullMarked
package rsabench.analysis;

import org.jspecify.annotations.NullMarked;
