/** What a run records besides its measurements. */
@NullMarked
package rsabench.results.run;

import org.jspecify.annotations.NullMarked;
