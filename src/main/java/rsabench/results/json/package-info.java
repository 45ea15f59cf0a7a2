/** Reads and writes JSON. */
@NullMarked
package rsabench.results.json;

import org.jspecify.annotations.NullMarked;
