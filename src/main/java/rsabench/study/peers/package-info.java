/** Starts the programs outside the JVM, OpenSSL and Python, and reads what they measured. */
@NullMarked
package rsabench.study.peers;

import org.jspecify.annotations.NullMarked;
