/** A candidate against a baseline: the rule, the verdicts and the report. */
@NullMarked
package rsabench.analysis.gate;

import org.jspecify.annotations.NullMarked;
