package rsabench.study.policy;

import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rsabench.crypto.scheme.Scheme;

/**
 * One line of a policy.
 *
 * @param algorithm as the line has it
 * @param deprecatedAfter a year, or {@link #NEVER}
 * @param disallowedAfter a year, {@link #ALWAYS} or {@link #NEVER}
 * @param condition what its use depends on, or empty
 * @param advice what the authority advises though it allows the scheme, or empty
 * @param primary whether it was checked against the authority's own text
 */
public record PolicyRule(
    Set<Use> uses,
    String algorithm,
    Predicate<Scheme> covers,
    int deprecatedAfter,
    int disallowedAfter,
    String condition,
    String advice,
    String source,
    String checked,
    boolean primary) {
  public static final int ALWAYS = 0;
  public static final int NEVER = Integer.MAX_VALUE;

  /** Null for {@link #ALWAYS} and {@link #NEVER}, which are no years. */
  public static @Nullable Integer year(int year) {
    return year == NEVER || year == ALWAYS ? null : year;
  }

  public String evidence() {
    return say("policy/evidence", checked, primary);
  }

  public String effect() {
    List<String> effects = new ArrayList<>();
    if (deprecatedAfter != NEVER) {
      effects.add("deprecated after " + deprecatedAfter);
    }
    if (disallowedAfter != NEVER) {
      effects.add(disallowedAfter == ALWAYS ? "disallowed" : "disallowed after " + disallowedAfter);
    }
    if (!condition.isEmpty()) {
      effects.add(condition);
    }
    if (!advice.isEmpty()) {
      effects.add((effects.isEmpty() ? "allowed, " : "") + "but it advises " + advice);
    }
    return effects.isEmpty() ? "allowed" : String.join(", ", effects);
  }
}
