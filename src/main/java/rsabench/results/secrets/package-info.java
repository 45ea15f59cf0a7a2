/** Masks secrets in whatever is shown or saved. */
@NullMarked
package rsabench.results.secrets;

import org.jspecify.annotations.NullMarked;
