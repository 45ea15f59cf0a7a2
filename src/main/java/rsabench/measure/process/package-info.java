/** Starts other programs and JVMs, talks to them, and ends them. */
@NullMarked
package rsabench.measure.process;

import org.jspecify.annotations.NullMarked;
