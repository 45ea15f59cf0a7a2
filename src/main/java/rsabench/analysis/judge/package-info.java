/** The one rule that says whether something got slower. */
@NullMarked
package rsabench.analysis.judge;

import org.jspecify.annotations.NullMarked;
