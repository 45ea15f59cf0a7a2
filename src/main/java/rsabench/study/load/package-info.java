/** The cases of a load run, and the report on it. */
@NullMarked
package rsabench.study.load;

import org.jspecify.annotations.NullMarked;
