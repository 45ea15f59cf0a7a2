/** The report on any results. It names no provider and no algorithm, and writes no format. */
@NullMarked
package rsabench.analysis.report;

import org.jspecify.annotations.NullMarked;
