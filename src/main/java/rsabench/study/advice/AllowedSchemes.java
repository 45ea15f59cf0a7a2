package rsabench.study.advice;

import static rsabench.catalog.Param.BITS;
import static rsabench.study.policy.PolicyRule.year;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import rsabench.analysis.cases.Lists;
import rsabench.crypto.scheme.Scheme;
import rsabench.output.document.Numbers;
import rsabench.study.advice.Rejection.Why;
import rsabench.study.policy.Policy.SchemeRules;
import rsabench.study.policy.PolicyRule;
import rsabench.study.policy.Use;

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
    for (String size : question.chosen().numbers(BITS, 1024, 16384, SIZES)) {
      sizes.add(Integer.valueOf(size));
    }
    if (!question.chosen().names(BITS)) {
      sizes.addAll(measuredSizes);
      question.current(use).ifPresent(scheme -> scheme.keys().rsaBits().ifPresent(sizes::add));
      if (sizes.stream().noneMatch(this::allowsRsa)) {
        LARGER_SIZES.stream().filter(this::allowsRsa).findFirst().ifPresent(sizes::add);
      }
    }
    boolean anyRsa = sizes.stream().anyMatch(this::allowsRsa);
    sizes.forEach(size -> use.rsa(size).forEach(scheme -> keepOrReject(scheme, anyRsa)));
    use.alternatives().forEach(scheme -> keepOrReject(scheme, anyRsa));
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
        .anyMatch(
            scheme ->
                scheme.keys().securityBits() >= question.minSecurity()
                    && question.policy().rulesFor(use, scheme).allows(question.until()));
  }

  private void keepOrReject(Scheme scheme, boolean anyRsa) {
    int until = question.until();
    SchemeRules rules = question.policy().rulesFor(use, scheme);
    SchemeRules deployable = question.deploymentRules(use, scheme);
    Integer most = question.maxSignatureBytes();
    if (!rules.allows(until)) {
      Integer last = year(rules.disallowedAfter());
      Why why =
          alone -> say("advice/disallowed", alone, rules.source(), last, question.policy().name());
      reject(scheme, why, Rejection.Kind.POLICY, until - rules.disallowedAfter());
    } else if (question.deployment() != null && !deployable.allows(until)) {
      String obstacle = deployable.strictest().map(PolicyRule::condition).orElse("");
      String place = question.deployment().name();
      Why why = alone -> say("advice/not-deployable", alone, deployable.source(), obstacle, place);
      reject(scheme, why, Rejection.Kind.DEPLOYMENT, 0);
    } else if (scheme.keys().securityBits() < question.minSecurity()) {
      int bits = scheme.keys().securityBits();
      Why why = alone -> say("advice/too-weak", alone, bits, question.minSecurity());
      reject(scheme, why, Rejection.Kind.LIMIT, (double) question.minSecurity() / bits);
    } else if (question.rsaOnly()
        && !scheme.keys().isRsa()
        && (anyRsa || !scheme.keys().postQuantum())) {
      reject(scheme, alone -> say("advice/not-rsa", alone), Rejection.Kind.FAMILY, 0);
    } else if (use == Use.SIGNATURE && most != null && scheme.outputBytes() > most) {
      Why why = alone -> say("advice/too-large", alone, Numbers.exact(scheme.outputBytes()), most);
      reject(scheme, why, Rejection.Kind.LIMIT, (double) scheme.outputBytes() / most);
    } else {
      kept.add(scheme);
    }
  }

  private void reject(Scheme scheme, Why why, Rejection.Kind kind, double distance) {
    rejected.add(new Rejection(scheme, null, why, kind, distance));
  }
}
