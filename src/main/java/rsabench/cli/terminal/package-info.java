/** Talks to the person who is watching. */
@NullMarked
package rsabench.cli.terminal;

import org.jspecify.annotations.NullMarked;
