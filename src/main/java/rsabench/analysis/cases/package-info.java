/**
 * Measured cases with their estimates and ratios, and the one way to select, tabulate and chart
 * them. The fork is the unit of every interval, because calls within one JVM are not independent.
 */
@NullMarked
package rsabench.analysis.cases;

import org.jspecify.annotations.NullMarked;
