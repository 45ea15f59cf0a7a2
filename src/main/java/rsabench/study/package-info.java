/** The experiments on RSA, which join a question's plan to its report. */
@NullMarked
package rsabench.study;

import org.jspecify.annotations.NullMarked;
