/** From a policy, a load and measured calls to the scheme to use, and the cores that it needs. */
@NullMarked
package rsabench.study.advice;

import org.jspecify.annotations.NullMarked;
