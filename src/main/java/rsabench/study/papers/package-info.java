/** One class and one folder of data a paper: its cases, its tables and figures, and its claims. */
@NullMarked
package rsabench.study.papers;

import org.jspecify.annotations.NullMarked;
