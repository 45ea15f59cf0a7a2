package rsabench.advice;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.Statistic;
import rsabench.analysis.Summary;
import rsabench.crypto.Scheme;
import rsabench.document.Export;

/** The advice for programs. Its field names are a contract. */
record AdviceExport(Question question, List<Recommendation> advice) {
  Export export(String answer, String data, List<PolicyRule> rules) {
    return new Export(
        "options",
        advice.stream()
            .flatMap(each -> each.options().stream().map(option -> option(each.use(), option)))
            .toList(),
        Map.of(
            "answer",
            answer,
            "data",
            data,
            "policy",
            question.policy().name(),
            "until",
            question.until(),
            "utilisation",
            question.utilisation(),
            "rejected",
            advice.stream()
                .flatMap(
                    each ->
                        each.rejected().stream()
                            .map(
                                rejection -> {
                                  Map<String, @Nullable Object> fields =
                                      named(each.use(), rejection.scheme(), rejection.provider());
                                  fields.put("reason", rejection.reason());
                                  return fields;
                                }))
                .toList(),
            "notMeasured",
            advice.stream()
                .flatMap(
                    each ->
                        each.unmeasured().stream().map(scheme -> named(each.use(), scheme, null)))
                .toList(),
            "rules",
            rules.stream()
                .map(
                    rule ->
                        new TreeMap<>(
                            Map.of(
                                "algorithm",
                                rule.algorithm(),
                                "effect",
                                rule.effect(),
                                "source",
                                rule.source(),
                                "evidence",
                                rule.evidence())))
                .toList()));
  }

  private Map<String, @Nullable Object> option(Use use, Candidate option) {
    Map<String, @Nullable Object> fields = named(use, option.scheme(), option.provider());
    fields.put("cores", option.cores().value());
    fields.put("coresLow", option.cores().low());
    fields.put("coresHigh", option.cores().high());
    fields.put("busyCores", option.busy().value());
    fields.put("wholeCores", option.wholeCores());
    fields.put("costAgainstRsa2048", option.againstUsual());
    fields.put("status", option.standing().status(question.until()));
    fields.put("deprecatedAfter", year(option.standing().deprecatedAfter()));
    fields.put("disallowedAfter", year(option.standing().disallowedAfter()));
    fields.put("condition", option.standing().condition());
    fields.put("securityBits", option.scheme().keys().securityBits());
    fields.put("publicKeyBytes", option.scheme().keys().publicKeyBytes());
    fields.put("outputBytes", option.scheme().outputBytes());
    fields.put("jwtCharacters", use == Use.SIGNATURE ? option.jwtCharacters() : null);
    option
        .calls()
        .forEach(
            (call, result) ->
                fields.put(
                    call.label(),
                    new TreeMap<>(
                        Map.of(
                            "mean",
                            result.value(Statistic.MEAN),
                            "median",
                            result.value(Statistic.MEDIAN),
                            "p99UnderLoad",
                            requireNonNull(option.p99().get(call))))));
    option
        .keys()
        .ifPresent(
            keys ->
                fields.put(
                    "keygen",
                    new TreeMap<String, Object>(
                        Map.of(
                            "median",
                            keys.seconds(Summary::median),
                            "max",
                            keys.seconds(Summary::max),
                            "n",
                            requireNonNull(keys.summary().n())))));
    return fields;
  }

  private static Map<String, @Nullable Object> named(
      Use use, Scheme scheme, @Nullable String provider) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("algorithm", scheme.keys().name());
    fields.put("padding", scheme.padding());
    fields.put("provider", provider);
    fields.put("use", use.label);
    return fields;
  }

  private static @Nullable Integer year(int year) {
    return year == PolicyRule.NEVER ? null : year;
  }
}
