/** Starts JMH forks through a host process, and reads what they measured. */
@NullMarked
package rsabench.measure.jmh;

import org.jspecify.annotations.NullMarked;
