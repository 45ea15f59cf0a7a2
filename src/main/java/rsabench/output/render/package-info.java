/** One file a format, and the charts. A format computes nothing, and escapes every string. */
@NullMarked
package rsabench.output.render;

import org.jspecify.annotations.NullMarked;
