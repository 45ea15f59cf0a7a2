/**
 * The cryptography that gets timed: providers, schemes with every parameter spelled out, test keys
 * and the checks that run before a measurement. Providers are passed explicitly and never
 * installed, so none can quietly serve a call meant for another.
 */
@NullMarked
package rsabench.crypto;

import org.jspecify.annotations.NullMarked;
