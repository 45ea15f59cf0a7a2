/** The templates of sentences. */
@NullMarked
package rsabench.text;

import org.jspecify.annotations.NullMarked;
