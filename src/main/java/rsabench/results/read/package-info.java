/** What the readers of all formats share. */
@NullMarked
package rsabench.results.read;

import org.jspecify.annotations.NullMarked;
