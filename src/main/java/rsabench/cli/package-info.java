/** One file a command: parse, call, exit. Results go to standard output, all else to error. */
@NullMarked
package rsabench.cli;

import org.jspecify.annotations.NullMarked;
