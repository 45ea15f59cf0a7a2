package rsabench.advice;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rsabench.crypto.Scheme;

/**
 * The advice on one use.
 *
 * @param options those that qualify, best first
 * @param unmeasured those that might qualify, but that the data lacks
 */
record Recommendation(
    Use use, List<Candidate> options, List<Rejection> rejected, List<Scheme> unmeasured) {
  boolean rulesOutRsa() {
    return Stream.concat(options.stream().map(Candidate::scheme), unmeasured.stream())
        .noneMatch(Use::isRsa);
  }

  Optional<Rejection> nearestMiss() {
    // The later of two equals is the stronger.
    return rejected.stream()
        .reduce(
            (a, b) ->
                Comparator.comparing(Rejection::kind)
                            .thenComparingDouble(Rejection::distance)
                            .compare(a, b)
                        < 0
                    ? a
                    : b);
  }
}
