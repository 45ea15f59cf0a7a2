package rsabench.study.advice;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.analysis.stats.Interval;
import rsabench.crypto.scheme.Scheme;
import rsabench.study.policy.Use;

/**
 * The advice on one use.
 *
 * @param current today's choice, whether it qualifies or not
 * @param options those that qualify, best first
 * @param unmeasured those that might qualify, but that the data lacks
 */
record Recommendation(
    Use use,
    Optional<Candidate> current,
    List<Candidate> options,
    List<Rejection> rejected,
    List<Scheme> unmeasured) {
  /** Today's choice, then the other options. */
  List<Candidate> rows() {
    return Stream.concat(current.stream(), options.stream().filter(each -> !isCurrent(each)))
        .toList();
  }

  Candidate best() {
    return options.get(0);
  }

  /** The cores of the best option, if there is one. */
  Interval needed(Question question) {
    return options.isEmpty() ? Interval.exact(0) : best().needed(question);
  }

  /** Whether there is a best option, and no load run measured its p99. */
  boolean hasModelledP99() {
    return !options.isEmpty() && !best().worstP99().measured();
  }

  boolean isCurrent(Candidate option) {
    return current.filter(option::isSameAs).isPresent();
  }

  String unmeasuredNames() {
    return unmeasured.stream()
        .map(scheme -> scheme.keys().name())
        .distinct()
        .collect(Collectors.joining(", "));
  }

  boolean rulesOutRsa() {
    return Stream.concat(options.stream().map(Candidate::scheme), unmeasured.stream())
        .noneMatch(scheme -> scheme.keys().isRsa());
  }

  Optional<Rejection> limitMissedBy(Candidate option) {
    return rejected.stream()
        .filter(each -> each.kind() == Rejection.Kind.LIMIT)
        .filter(each -> each.scheme().title().equals(option.scheme().title()))
        .filter(each -> each.provider() == null || each.provider().equals(option.provider()))
        .findFirst();
  }

  Optional<Rejection> nearestMiss() {
    Comparator<Rejection> nearest =
        Comparator.comparing(Rejection::kind).thenComparingDouble(Rejection::distance);
    // The later of two equals is the stronger.
    return rejected.stream().reduce((a, b) -> nearest.compare(a, b) < 0 ? a : b);
  }
}
