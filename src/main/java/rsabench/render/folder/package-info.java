/** Puts a report's files into a folder, where it replaces and removes only what we wrote. */
@NullMarked
package rsabench.render.folder;

import org.jspecify.annotations.NullMarked;
