/** Draws a figure as PNG, SVG and PDF. */
@NullMarked
package rsabench.output.chart;

import org.jspecify.annotations.NullMarked;
