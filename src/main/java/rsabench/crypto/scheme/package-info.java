/** Signatures and key exchanges with explicit parameters, and the checks of their output. */
@NullMarked
package rsabench.crypto.scheme;

import org.jspecify.annotations.NullMarked;
