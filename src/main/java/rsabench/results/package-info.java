/**
 * What was measured, as immutable values. The only statistics here are those that JMH's format
 * holds. A figure that a file does not give is null, never zero.
 */
@NullMarked
package rsabench.results;

import org.jspecify.annotations.NullMarked;
