package rsabench.study.policy;

import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.SchemeNames;
import rsabench.output.document.Texts;
import rsabench.results.BadInputException;
import rsabench.results.store.CsvFiles;
import rsabench.results.store.ResultFiles;

/** Reads a policy from CSV. A mistake is refused, since passing over one could allow a weak key. */
final class PolicyReader {
  private static final int MAX_BYTES = 1 << 20;
  private static final List<String> COLUMNS =
      List.of(
          "use",
          "algorithm",
          "deprecated_after",
          "disallowed_after",
          "condition",
          "advice",
          "source",
          "checked",
          "evidence");
  private static final List<String> REQUIRED = List.of("use", "algorithm", "disallowed_after");
  private static final Pattern RSA =
      Pattern.compile("(?i)RSA(?: *(<|>=|-) *([1-9]\\d{2,5}))?(?: +(PSS|OAEP|PKCS1))?");
  private static final String ODD_SIZES = "RSA not divisible by 8";

  /** What follows the first heading. Spreadsheets write semicolons in many countries. */
  private static final Pattern DELIMITER =
      Pattern.compile("(?im)^[ ,;\\t]*\"?(?:" + String.join("|", COLUMNS) + ")\"? *([,;\\t])");

  private final Map<String, String> cells = new HashMap<>();
  private final String place;

  private PolicyReader(List<String> header, List<String> row, String place) {
    this.place = place;
    if (row.size() != header.size()) {
      throw refusal("policy/row-length", place, row.size(), header.size());
    }
    for (int i = 0; i < row.size(); i++) {
      cells.merge(header.get(i), row.get(i), String::concat);
    }
    if (!cell("").isEmpty()) {
      throw new BadInputException(place + ": '" + shown(cell("")) + "' stands under no heading.");
    }
  }

  static List<PolicyRule> read(Path file) {
    try (Reader text = ResultFiles.open(file)) {
      char[] buffer = new char[MAX_BYTES + 1];
      int length = IOUtils.read(text, buffer);
      if (length > MAX_BYTES) {
        throw new BadInputException(file + " is larger than a policy's limit of 1 MiB.");
      }
      return parse(new String(buffer, 0, length), file.toString());
    } catch (IOException e) {
      throw BadInputException.cannot("read", file, e);
    }
  }

  static List<PolicyRule> parse(String text, String name) {
    List<PolicyRule> rules = new ArrayList<>();
    List<String> header = List.of();
    for (CsvFiles.Row row : CsvFiles.rows(text, name, DELIMITER)) {
      String line = ", line " + row.line();
      if (header.isEmpty()) {
        header = header(row.cells(), name + line);
      } else {
        rules.add(
            new PolicyReader(header, row.cells(), name + line)
                .rule(FilenameUtils.getName(name) + line));
      }
    }
    if (rules.isEmpty()) {
      throw refusal("policy/no-rules", name, String.join(",", REQUIRED));
    }
    return rules;
  }

  private static List<String> header(List<String> cells, String place) {
    List<String> header = cells.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    for (String name : header) {
      if (!name.isEmpty() && !COLUMNS.contains(name)) {
        throw refusal("policy/unknown-heading", place, shown(name), String.join(", ", COLUMNS));
      }
      if (!name.isEmpty() && Collections.frequency(header, name) > 1) {
        throw new BadInputException(place + ": the heading '" + name + "' is there twice.");
      }
    }
    if (!header.containsAll(REQUIRED)) {
      throw refusal("policy/missing-heading", place, String.join(", ", REQUIRED));
    }
    return header;
  }

  private PolicyRule rule(String defaultSource) {
    Set<Use> uses = EnumSet.allOf(Use.class);
    uses.removeIf(use -> !is("use", "any") && !is("use", use.label));
    if (uses.isEmpty()) {
      throw wrong("use", "signature, key-establishment or any");
    }
    int deprecated = year("deprecated_after");
    int disallowed = year("disallowed_after");
    if (deprecated != PolicyRule.NEVER && deprecated > disallowed) {
      throw wrong("deprecated_after", "a year no later than disallowed_after");
    }
    if (Stream.of("", "primary", "second-hand").noneMatch(mark -> is("evidence", mark))) {
      throw wrong("evidence", "primary or second-hand");
    }
    return new PolicyRule(
        uses,
        cell("algorithm"),
        covers(uses),
        deprecated,
        disallowed,
        cell("condition"),
        cell("advice"),
        cell("source").isEmpty() ? defaultSource : cell("source"),
        cell("checked"),
        is("evidence", "primary"));
  }

  private Predicate<Scheme> covers(Set<Use> uses) {
    String name = cell("algorithm");
    if (name.equalsIgnoreCase(ODD_SIZES)) {
      return scheme -> scheme.keys().rsaBits().orElse(0) % 8 != 0;
    }
    Matcher rsa = RSA.matcher(name);
    List<Scheme> usual = uses.stream().flatMap(use -> use.rsa(2048).stream()).toList();
    if (rsa.matches() && usual.stream().anyMatch(scheme -> hasPadding(rsa, scheme))) {
      return rsa(rsa);
    }
    Predicate<Scheme> named =
        scheme ->
            name.equalsIgnoreCase(scheme.keys().name())
                || name.equalsIgnoreCase(scheme.keys().family())
                || SchemeNames.jose(scheme).filter(name::equalsIgnoreCase).isPresent();
    List<Scheme> others = uses.stream().flatMap(use -> use.alternatives().stream()).toList();
    if (usual.stream().anyMatch(named) || others.stream().anyMatch(named)) {
      return named;
    }
    Set<String> names = new LinkedHashSet<>();
    others.forEach(other -> Collections.addAll(names, other.keys().family(), other.keys().name()));
    throw wrong("algorithm", say("policy/algorithms", String.join(", ", names)));
  }

  private static Predicate<Scheme> rsa(Matcher rule) {
    String relation = Objects.requireNonNullElse(rule.group(1), ">=");
    int limit = rule.group(2) == null ? 0 : Integer.parseInt(rule.group(2));
    IntPredicate fits =
        switch (relation) {
          case "<" -> bits -> bits < limit;
          case "-" -> bits -> bits == limit;
          default -> bits -> bits >= limit;
        };
    return scheme -> hasPadding(rule, scheme) && scheme.keys().rsaBits().stream().anyMatch(fits);
  }

  private static boolean hasPadding(Matcher rule, Scheme scheme) {
    return rule.group(3) == null || rule.group(3).equalsIgnoreCase(scheme.padding());
  }

  private int year(String column) {
    if (cell(column).isEmpty()) {
      return PolicyRule.NEVER;
    }
    boolean mayBeAlways = column.equals("disallowed_after");
    if (mayBeAlways && is(column, "always")) {
      return PolicyRule.ALWAYS;
    }
    if (!cell(column).matches("2\\d{3}")) {
      throw wrong(column, "a year such as 2030" + (mayBeAlways ? ", always," : "") + " or nothing");
    }
    return Integer.parseInt(cell(column));
  }

  private String cell(String column) {
    return cells.getOrDefault(column, "");
  }

  private boolean is(String column, String value) {
    return cell(column).equalsIgnoreCase(value);
  }

  private BadInputException wrong(String column, String expected) {
    return refusal("policy/wrong-value", place, column, shown(cell(column)), expected);
  }

  private static String shown(String text) {
    return Texts.shortened(text, 60);
  }
}
