/** Many runs in order: the series of each case, and where it changed. */
@NullMarked
package rsabench.analysis.history;

import org.jspecify.annotations.NullMarked;
