/** Makes results: plans cases, starts their processes, and takes an experiment through a run. */
@NullMarked
package rsabench.measure;

import org.jspecify.annotations.NullMarked;
