/** Ciphers, the hybrid channel and TLS. */
@NullMarked
package rsabench.crypto.channel;

import org.jspecify.annotations.NullMarked;
