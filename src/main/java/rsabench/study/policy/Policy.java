package rsabench.study.policy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static rsabench.results.BadInputException.refusal;

import java.io.File;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import rsabench.crypto.scheme.Scheme;
import rsabench.results.BadInputException;

/** Which schemes may be used, and until when. Every rule that covers a scheme applies to it. */
public record Policy(String name, List<PolicyRule> rules) {
  public static final List<String> BUILT_IN =
      List.of("nist", "bsi", "anssi", "cnsa2", "cabf-tls", "cabf-code");

  /** A built-in policy, or else a file. */
  public static Policy named(String name) {
    if (BUILT_IN.contains(name.toLowerCase(Locale.ROOT))) {
      return builtIn(name.toLowerCase(Locale.ROOT));
    }
    File file = new File(name);
    if (!file.isFile()) {
      throw refusal("policy/unknown", name, String.join(", ", BUILT_IN));
    }
    return new Policy(file.getName(), PolicyReader.read(file.toPath()));
  }

  /** What a use can deploy. A rule's condition says what stands in the way. */
  public static Policy ofDeployment(String use) {
    if (Stream.of("jwt", "tls", "code").noneMatch(use::equalsIgnoreCase)) {
      throw new BadInputException("--for takes jwt, tls or code, not '" + use + "'.");
    }
    String name = use.toLowerCase(Locale.ROOT);
    return new Policy(name, builtIn("for-" + name).rules);
  }

  /** The sources of each built-in policy. */
  public static Map<String, String> descriptions() {
    Map<String, String> descriptions = new LinkedHashMap<>();
    for (String name : BUILT_IN) {
      Stream<String> sources =
          builtIn(name).rules.stream().map(rule -> rule.source().replaceFirst("[,:].*", ""));
      descriptions.put(name, sources.distinct().collect(joining("; ")));
    }
    return descriptions;
  }

  private static Policy builtIn(String name) {
    String path = "/rsabench/study/policy/" + name + ".csv";
    return new Policy(
        name, Uncheck.get(() -> PolicyReader.parse(IOUtils.resourceToString(path, UTF_8), name)));
  }

  public SchemeRules rulesFor(Use use, Scheme scheme) {
    return new SchemeRules(
        rules.stream()
            .filter(rule -> rule.uses().contains(use) && rule.covers().test(scheme))
            .toList());
  }

  /** A scheme that has none is not allowed. */
  public record SchemeRules(List<PolicyRule> rules) {
    /** The rule that ends it first. */
    public Optional<PolicyRule> strictest() {
      return rules.stream().min(Comparator.comparingInt(PolicyRule::disallowedAfter));
    }

    /** That of the strictest rule, or empty without any. */
    public String source() {
      return strictest().map(PolicyRule::source).orElse("");
    }

    public int disallowedAfter() {
      return strictest().map(PolicyRule::disallowedAfter).orElse(PolicyRule.ALWAYS);
    }

    public int deprecatedAfter() {
      return rules.stream().mapToInt(PolicyRule::deprecatedAfter).min().orElse(PolicyRule.NEVER);
    }

    public String condition() {
      return joined(PolicyRule::condition);
    }

    public String advice() {
      return joined(PolicyRule::advice);
    }

    private String joined(Function<PolicyRule, String> field) {
      return rules.stream()
          .map(field)
          .filter(text -> !text.isEmpty())
          .distinct()
          .collect(Collectors.joining("; "));
    }

    /** The last year in which it may be used, for a table. */
    public String term() {
      if (disallowedAfter() == PolicyRule.ALWAYS) {
        return "not allowed";
      }
      String last = disallowedAfter() == PolicyRule.NEVER ? "no end set" : "" + disallowedAfter();
      return deprecatedAfter() < disallowedAfter()
          ? last + " (deprecated after " + deprecatedAfter() + ")"
          : last;
    }

    public boolean allows(int year) {
      return year <= disallowedAfter();
    }

    public boolean deprecates(int year) {
      return year > deprecatedAfter();
    }

    /** Allowed, with no reservation. */
    public boolean isPlain(int year) {
      return !deprecates(year) && condition().isEmpty();
    }

    public String status(int year) {
      if (!allows(year)) {
        return "disallowed";
      }
      return deprecates(year) ? "deprecated" : condition().isEmpty() ? "allowed" : "conditional";
    }
  }
}
