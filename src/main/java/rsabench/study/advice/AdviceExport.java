package rsabench.study.advice;

import static java.util.Objects.requireNonNull;
import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.study.advice.PolicyRule.year;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Summary;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.output.document.Export;
import rsabench.study.suites.Providers;

/** The advice for programs. Its field names are a contract. */
record AdviceExport(Question question, List<Recommendation> advice) {
  Export export(String answer, String data, List<PolicyRule> rules) {
    List<Map<String, @Nullable Object>> options = new ArrayList<>();
    List<Object> rejected = new ArrayList<>();
    List<Object> unmeasured = new ArrayList<>();
    for (Recommendation each : advice) {
      each.rows().forEach(option -> options.add(option(each, option)));
      each.rejected().forEach(rejection -> rejected.add(rejection(each.use(), rejection)));
      each.unmeasured().forEach(scheme -> unmeasured.add(named(each.use(), scheme, null)));
    }
    return new Export(
        "options",
        options,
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
            rejected,
            "notMeasured",
            unmeasured,
            "rules",
            rules.stream().map(AdviceExport::rule).toList()));
  }

  private static Map<String, @Nullable Object> rejection(Use use, Rejection rejection) {
    Map<String, @Nullable Object> fields = named(use, rejection.scheme(), rejection.provider());
    fields.put("reason", rejection.reason());
    return fields;
  }

  private static Map<String, String> rule(PolicyRule rule) {
    return new TreeMap<>(
        Map.of(
            "algorithm",
            rule.algorithm(),
            "effect",
            rule.effect(),
            "source",
            rule.source(),
            "evidence",
            rule.evidence()));
  }

  private static Map<String, Object> keygen(CaseResult keys) {
    return new TreeMap<>(
        Map.of(
            "median",
            keys.seconds(Summary::median),
            "max",
            keys.seconds(Summary::max),
            "n",
            requireNonNull(keys.summary().n())));
  }

  private static Map<String, Object> call(Candidate option, ServiceCall call) {
    CaseResult result = requireNonNull(option.calls().get(call));
    Candidate.Latency p99 = requireNonNull(option.p99().get(call));
    return new TreeMap<>(
        Map.of(
            "mean",
            result.value(MEAN),
            "median",
            result.value(MEDIAN),
            "p99UnderLoad",
            p99.seconds(),
            "p99Measured",
            p99.measured(),
            "p99Cores",
            p99.servers(),
            "maxPerSecond",
            requireNonNull(option.most().get(call))));
  }

  /** What the user's own situation adds. */
  private void addSituation(
      Map<String, @Nullable Object> fields, Recommendation advised, Candidate option) {
    fields.put("deployment", option.deploymentRules().condition());
    fields.put("adoption", Providers.adoption(option.provider()).orElse(null));
    fields.put("loadCommand", option.loadCommand());
    if (question.cores() != null) {
      fields.put(
          "fits",
          option
              .fit(question)
              .filter(fit -> fit != Candidate.Fit.UNDECIDED)
              .map(Candidate.Fit.YES::equals)
              .orElse(null));
      fields.put("maxPerSecond", option.most().values().iterator().next());
    }
    advised
        .current()
        .ifPresent(
            current -> {
              fields.put("current", advised.isCurrent(option));
              fields.put("costAgainstCurrent", option.costOver(current));
              fields.put("sizeAgainstCurrent", option.sizeOver(current));
            });
  }

  private Map<String, @Nullable Object> option(Recommendation advised, Candidate option) {
    Use use = advised.use();
    Map<String, @Nullable Object> fields = named(use, option.scheme(), option.provider());
    boolean token = option.isOnToken();
    fields.put("cores", token ? null : option.cores().value());
    fields.put("coresLow", token ? null : option.cores().low());
    fields.put("coresHigh", token ? null : option.cores().high());
    fields.put("busyCores", token ? null : option.busy().value());
    fields.put("wholeCores", token ? null : option.wholeCores());
    if (token) {
      fields.put("sessions", option.cores().value());
      fields.put("perSecondASession", option.callsPerSecond(question));
    }
    fields.put("costAgainstRsa2048", option.againstUsual());
    fields.put("status", option.policyRules().status(question.until()));
    fields.put("deprecatedAfter", year(option.policyRules().deprecatedAfter()));
    fields.put("disallowedAfter", year(option.policyRules().disallowedAfter()));
    fields.put("condition", option.policyRules().condition());
    fields.put("securityBits", option.scheme().keys().securityBits());
    fields.put("publicKeyBytes", option.scheme().keys().publicKeyBytes());
    fields.put("outputBytes", option.scheme().outputBytes());
    fields.put("jwtCharacters", use == Use.SIGNATURE ? option.jwtCharacters() : null);
    option.calls().keySet().forEach(call -> fields.put(call.label(), call(option, call)));
    option.keys().ifPresent(keys -> fields.put("keygen", keygen(keys)));
    addSituation(fields, advised, option);
    return fields;
  }

  private static Map<String, @Nullable Object> named(
      Use use, Scheme scheme, @Nullable String provider) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("algorithm", scheme.keys().name());
    fields.put("padding", scheme.padding());
    fields.put("provider", provider);
    fields.put("use", use.label);
    fields.put("jose", SchemeNames.jose(scheme).orElse(null));
    return fields;
  }
}
