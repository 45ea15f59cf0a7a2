/** Offers calls to a case's JVM at set rates, and times them. */
@NullMarked
package rsabench.measure.load;

import org.jspecify.annotations.NullMarked;
