/**
 * The JMH classes. Each sets up, has its output checked by another provider, and times a one-line
 * body. Their annotations give a warm measurement under JMH's own main; our runner replaces the
 * counts and times. Class, method and parameter names are a contract with stored results.
 */
@NullMarked
package rsabench.bench;

import org.jspecify.annotations.NullMarked;
