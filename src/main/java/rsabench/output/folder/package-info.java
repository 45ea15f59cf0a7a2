/** Puts a report's files into a folder, where it replaces and removes only what we wrote. */
@NullMarked
package rsabench.output.folder;

import org.jspecify.annotations.NullMarked;
