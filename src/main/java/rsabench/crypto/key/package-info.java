/** Kinds of key, and the keys that benchmarks work on. */
@NullMarked
package rsabench.crypto.key;

import org.jspecify.annotations.NullMarked;
