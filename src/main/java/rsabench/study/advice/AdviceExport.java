package rsabench.study.advice;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.study.policy.PolicyRule.year;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Summary;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.output.document.Export;
import rsabench.study.policy.PolicyRule;
import rsabench.study.policy.Use;
import rsabench.study.suites.Providers;

/** The advice for programs. Its field names are a contract. */
record AdviceExport(Question question, List<Recommendation> advice) {
  private record Rule(String algorithm, String effect, String evidence, String source) {}

  private record Keygen(double max, double median, @Nullable Long n) {}

  private record Call(
      double maxPerSecond,
      double mean,
      double median,
      int p99Cores,
      boolean p99Measured,
      double p99UnderLoad) {}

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
        Map.ofEntries(
            Map.entry("answer", answer),
            Map.entry("data", data),
            Map.entry("policy", question.policy().name()),
            Map.entry("until", question.until()),
            Map.entry("utilisation", question.utilisation()),
            Map.entry("rejected", rejected),
            Map.entry("notMeasured", unmeasured),
            Map.entry("rules", rules.stream().map(AdviceExport::rule).toList())));
  }

  private static Map<String, @Nullable Object> rejection(Use use, Rejection rejection) {
    Map<String, @Nullable Object> fields = named(use, rejection.scheme(), rejection.provider());
    fields.put("reason", rejection.reason());
    Candidate measured = rejection.measured();
    fields.put("java", measured == null || measured.jdk().isEmpty() ? null : measured.jdk());
    return fields;
  }

  private static Rule rule(PolicyRule rule) {
    return new Rule(rule.algorithm(), rule.effect(), rule.evidence(), rule.source());
  }

  private static Keygen keygen(CaseResult keys) {
    return new Keygen(
        keys.seconds(Summary::max), keys.seconds(Summary::median), keys.summary().n());
  }

  private static Call call(Candidate option, ServiceCall call) {
    CaseResult times = option.times(call);
    Candidate.Latency p99 = option.p99(call);
    double most = option.most(call);
    return new Call(
        most, times.value(MEAN), times.value(MEDIAN), p99.servers(), p99.measured(), p99.seconds());
  }

  /** What the user's own situation adds. */
  private void addSituation(
      Map<String, @Nullable Object> fields, Recommendation advised, Candidate option) {
    fields.put("java", option.jdk().isEmpty() ? null : option.jdk());
    fields.put("verifySeconds", option.verifySeconds());
    fields.put("deployment", option.deploymentRules().condition());
    fields.put("adoption", Providers.adoption(option.provider()).orElse(null));
    fields.put("loadCommand", option.loadCommand());
    if (question.cores() != null) {
      Candidate.Fit fit = option.fit(question).orElse(Candidate.Fit.UNDECIDED);
      fields.put("fits", fit == Candidate.Fit.UNDECIDED ? null : fit == Candidate.Fit.YES);
      fields.put("instances", option.instances(question));
      fields.put("maxPerSecond", option.most().values().iterator().next());
    }
    if (advised.current().isPresent()) {
      fields.put("current", advised.isCurrent(option));
      fields.put("costAgainstCurrent", option.costOver(advised.current().get()));
      fields.put("verifyAgainstCurrent", option.verifyOver(advised.current().get()));
      fields.put("sizeAgainstCurrent", option.sizeOver(advised.current().get()));
    }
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
