/** Our own multi-prime RSA, with its work on several threads. */
@NullMarked
package rsabench.crypto.engine;

import org.jspecify.annotations.NullMarked;
