/** Reads JMH's JSON, CSV, table and log. */
@NullMarked
package rsabench.results.read.jmh;

import org.jspecify.annotations.NullMarked;
