/** The JCA providers that can be measured: loading them, and telling a refusal from a fault. */
@NullMarked
package rsabench.crypto.provider;

import org.jspecify.annotations.NullMarked;
