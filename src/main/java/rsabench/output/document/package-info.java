/**
 * What to show, not how. Every string here is plain text, much of it from users' files: a format
 * must escape all of it.
 */
@NullMarked
package rsabench.output.document;

import org.jspecify.annotations.NullMarked;
