/** The options that several commands share. */
@NullMarked
package rsabench.cli.options;

import org.jspecify.annotations.NullMarked;
