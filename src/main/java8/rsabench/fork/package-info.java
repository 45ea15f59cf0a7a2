/**
 * The code that runs beside the benchmarks, outside the main process. It is compiled for Java 8 and
 * uses only JMH, so that it can join anybody's JMH jar: host and fork must be the same JMH version.
 */
package rsabench.fork;
