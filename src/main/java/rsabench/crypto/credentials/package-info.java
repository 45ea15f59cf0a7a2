/** Opens what a user brings to a run: a key, a token, and a provider's jars. */
@NullMarked
package rsabench.crypto.credentials;

import org.jspecify.annotations.NullMarked;
