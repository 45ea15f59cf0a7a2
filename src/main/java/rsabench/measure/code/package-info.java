/** What differs between the code of two sides, and which of it a benchmark can reach. */
@NullMarked
package rsabench.measure.code;

import org.jspecify.annotations.NullMarked;
