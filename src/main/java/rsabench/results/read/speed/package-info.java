/** Reads the output of {@code openssl speed} and {@code bssl speed}. */
@NullMarked
package rsabench.results.read.speed;

import org.jspecify.annotations.NullMarked;
