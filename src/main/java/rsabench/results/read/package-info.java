/** A reader for each format of results. */
@NullMarked
package rsabench.results.read;

import org.jspecify.annotations.NullMarked;
