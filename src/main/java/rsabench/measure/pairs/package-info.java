/**
 * Measures two sides in pairs of forks: the schedule of each case, and the loop that adds pairs.
 */
@NullMarked
package rsabench.measure.pairs;

import org.jspecify.annotations.NullMarked;
