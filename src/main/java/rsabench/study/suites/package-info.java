/** One class a suite: its cases, why some cannot exist, and the answer its report opens with. */
@NullMarked
package rsabench.study.suites;

import org.jspecify.annotations.NullMarked;
