package rsabench.study.advice;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.stats.Interval;
import rsabench.crypto.scheme.Scheme;
import rsabench.study.policy.Use;
import rsabench.study.suites.Providers;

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
  private static final int BEST_FEW = 3;
  private static final int MOST_TIED = 6;

  /** Today's choice, then the other options. */
  List<Candidate> rows() {
    return Stream.concat(current.stream(), options.stream().filter(each -> !isCurrent(each)))
        .toList();
  }

  /**
   * The rows that someone might choose: the best few, a few more that may be as cheap as the best,
   * and the best that keeps today's scheme, provider or JDK.
   */
  List<Candidate> shortlist() {
    Set<Candidate> kept = new HashSet<>(options.subList(0, Math.min(BEST_FEW, options.size())));
    options.stream()
        .takeWhile(
            each ->
                each.cores().low() <= best().cores().high()
                    && each.cores().high() >= best().cores().low())
        .limit(MOST_TIED)
        .forEach(kept::add);
    String provider = current.map(Candidate::provider).orElse(Providers.JDK);
    for (List<Candidate> onJdk : Lists.grouped(options, Candidate::jdk)) {
      Predicate<Candidate> sameProvider = each -> each.provider().equals(provider);
      Predicate<Candidate> sameScheme =
          each ->
              current
                  .filter(today -> today.scheme().title().equals(each.scheme().title()))
                  .isPresent();
      Stream.of(sameProvider, sameScheme, sameProvider.and(sameScheme))
          .forEach(keeps -> onJdk.stream().filter(keeps).findFirst().ifPresent(kept::add));
    }
    return rows().stream().filter(each -> isCurrent(each) || kept.contains(each)).toList();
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
        .filter(each -> each.measured() == null || each.measured().isSameAs(option))
        .findFirst();
  }

  Optional<Rejection> nearestMiss() {
    Comparator<Rejection> nearest =
        Comparator.comparing(Rejection::kind).thenComparingDouble(Rejection::distance);
    // The later of two equals is the stronger.
    return rejected.stream().reduce((a, b) -> nearest.compare(a, b) < 0 ? a : b);
  }
}
