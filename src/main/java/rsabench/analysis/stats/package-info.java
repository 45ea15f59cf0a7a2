/**
 * Numbers in, numbers out. What cannot be known is NaN, as in Commons Math, and stays NaN through
 * any arithmetic: it never turns into 0.
 */
@NullMarked
package rsabench.analysis.stats;

import org.jspecify.annotations.NullMarked;
