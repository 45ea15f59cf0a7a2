package rsabench.results;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The slowdown that counts in each benchmark, such as 0.05.
 *
 * @param rules of which the last that matches wins
 */
public record Thresholds(double usual, List<Rule> rules) {
  /** For the benchmarks whose full name contains a match. An empty regex is for all. */
  public record Rule(String regex, double threshold) {}

  public Thresholds(double forAll) {
    this(forAll, List.of());
  }

  /** As a user gave them, in order. */
  public static Thresholds of(List<Rule> given, double usual) {
    double forAll = usual;
    List<Rule> rules = new ArrayList<>();
    for (Rule rule : given) {
      if (rule.regex.isEmpty()) {
        forAll = rule.threshold;
        rules.clear();
      } else {
        rules.add(rule);
      }
    }
    return new Thresholds(forAll, List.copyOf(rules));
  }

  public double of(CaseId id) {
    double threshold = usual;
    for (Rule rule : rules) {
      threshold =
          Pattern.compile(rule.regex).matcher(id.benchmark()).find() ? rule.threshold : threshold;
    }
    return threshold;
  }
}
