package rsabench.study.advice;

import static rsabench.catalog.Param.BITS;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import rsabench.analysis.cases.Lists;
import rsabench.crypto.scheme.Scheme;
import rsabench.output.document.Numbers;

/** The schemes of one use, sorted by all that needs no measuring: policy, family and size. */
final class AllowedSchemes {
  static final int USUAL_BITS = 2048;
  private static final List<String> SIZES = List.of("2048", "3072", "4096");
  private static final List<Integer> LARGER_SIZES = List.of(6144, 7680, 8192, 15360);

  final List<Scheme> kept = new ArrayList<>();
  final List<Rejection> rejected = new ArrayList<>();

  private final Question question;
  private final Use use;

  /** RSA is considered at the usual sizes and the measured ones, unless the user chose sizes. */
  AllowedSchemes(Question question, Use use, Collection<Integer> measuredSizes) {
    this.question = question;
    this.use = use;
    Set<Integer> sizes = new TreeSet<>();
    question
        .chosen()
        .numbers(BITS, 1024, 16384, SIZES)
        .forEach(size -> sizes.add(Integer.valueOf(size)));
    if (!question.chosen().names(BITS)) {
      sizes.addAll(measuredSizes);
      question.current(use).ifPresent(scheme -> scheme.keys().rsaBits().ifPresent(sizes::add));
      if (sizes.stream().noneMatch(this::allowsRsa)) {
        LARGER_SIZES.stream().filter(this::allowsRsa).findFirst().ifPresent(sizes::add);
      }
    }
    boolean anyRsa = sizes.stream().anyMatch(this::allowsRsa);
    Stream.concat(
            sizes.stream().flatMap(size -> use.rsa(size).stream()), use.alternatives().stream())
        .forEach(
            scheme ->
                objection(scheme, anyRsa).ifPresentOrElse(rejected::add, () -> kept.add(scheme)));
  }

  /** RSA's old padding is measured only where it alone is allowed, or the user's case is known. */
  List<Scheme> toMeasure() {
    return question.current() != null || question.deployment() != null
        ? kept
        : Lists.grouped(kept, scheme -> scheme.keys().name()).stream()
            .map(same -> same.get(0))
            .toList();
  }

  private boolean allowsRsa(int bits) {
    return use.rsa(bits).stream()
        .anyMatch(scheme -> question.policy().standing(use, scheme).allows(question.until()));
  }

  private Optional<Rejection> objection(Scheme scheme, boolean anyRsa) {
    Policy.Standing standing = question.policy().standing(use, scheme);
    String policy = question.policy().name();
    if (!standing.allows(question.until())) {
      int last = standing.disallowedAfter();
      String reason =
          standing
              .strictest()
              .map(
                  rule ->
                      (last == PolicyRule.ALWAYS ? "Disallowed" : "Disallowed after " + last)
                          + " by "
                          + rule.source())
              .orElse("No rule of " + policy + " allows it");
      return Optional.of(
          new Rejection(scheme, null, reason, Rejection.Kind.POLICY, question.until() - last));
    }
    Policy.Standing deployable = question.deploymentStanding(use, scheme);
    if (question.deployment() != null && !deployable.allows(question.until())) {
      String reason =
          deployable
              .strictest()
              .map(rule -> "It " + rule.condition() + ", by " + rule.source())
              .orElse("It has no place in " + question.deployment().name());
      return Optional.of(new Rejection(scheme, null, reason, Rejection.Kind.DEPLOYMENT, 0));
    }
    if (question.rsaOnly() && !scheme.keys().isRsa() && (anyRsa || !scheme.keys().postQuantum())) {
      return Optional.of(
          new Rejection(
              scheme, null, "Not RSA, which --family asks for", Rejection.Kind.FAMILY, 0));
    }
    Integer most = question.maxSignatureBytes();
    if (use == Use.SIGNATURE && most != null && scheme.outputBytes() > most) {
      return Optional.of(
          new Rejection(
              scheme,
              null,
              "Its signature of "
                  + Numbers.exact(scheme.outputBytes())
                  + " bytes is over --max-signature-bytes "
                  + most,
              Rejection.Kind.LIMIT,
              (double) scheme.outputBytes() / most));
    }
    return Optional.empty();
  }
}
