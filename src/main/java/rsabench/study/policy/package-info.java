/** Which schemes an authority or a use allows, and until when. */
@NullMarked
package rsabench.study.policy;

import org.jspecify.annotations.NullMarked;
