package rsabench.results.read;

import static java.util.Objects.requireNonNullElse;
import static rsabench.results.BadInputException.refusal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.results.CaseId;
import rsabench.results.Measurement;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.run.ResultSet;

/** Finds the baseline and the candidate in one text, by the headings of its tables. */
public final class HeadedSides {
  /** The surest first: "before this PR" and "main branch" are baselines. */
  private static final List<Sides<Pattern>> WORDS =
      List.of(
          words("before|without|baseline|unpatched|removed \\(-", "after|candidate|added \\(\\+"),
          words("main|master|trunk|develop|upstream|base|old|original|previous", "new|now"),
          words("(?!)", "pr|patch(ed)?|this|with|branch|fix(ed)?|optimi[sz]ed|changed?|proposed"));

  private static final int MOST_NAMED = 8;

  private record Reading(@Nullable Side side, String rest) {}

  private HeadedSides() {}

  /** Refuses a text whose sides cannot be told apart. Each side is named after its heading. */
  public static Sides<ResultSet> of(ResultSet text) {
    Map<String, Reading> headings = new LinkedHashMap<>();
    text.measurements().forEach(each -> headings.computeIfAbsent(heading(each), HeadedSides::read));
    // Rows without one are the unchanged lines of a diff.
    headings.remove("");
    if (headings.size() < 2) {
      throw refusal("gate/one-side", text.name());
    }
    List<Side> named =
        headings.values().stream().map(Reading::side).filter(Objects::nonNull).toList();
    if (headings.size() == 2 && named.size() == 1) {
      Side other = named.get(0).other();
      headings.replaceAll((heading, own) -> new Reading(requireNonNullElse(own.side, other), ""));
    } else if (named.size() < headings.size() || Set.copyOf(named).size() < 2) {
      throw refusal("gate/unclear-sides", text.name(), quoted(headings.keySet().stream()));
    } else if (headings.size() == 2) {
      headings.replaceAll((heading, own) -> new Reading(own.side, ""));
    }
    return Sides.of(side -> side(text, headings, side));
  }

  private static ResultSet side(ResultSet text, Map<String, Reading> headings, Side side) {
    List<Measurement> own = new ArrayList<>();
    for (Measurement each : text.measurements()) {
      Reading reading = headings.get(heading(each));
      if (reading != null && reading.side == side) {
        CaseId id = each.id().without(Headings.PARAM);
        own.add(each.withId(reading.rest.isEmpty() ? id : id.with(Headings.PARAM, reading.rest)));
      }
    }
    Stream<String> names =
        headings.entrySet().stream()
            .filter(each -> each.getValue().side == side)
            .map(Map.Entry::getKey);
    return text.holding(own).named(quoted(names));
  }

  /** The innermost part that names a side does so, and the others tell its tables apart. */
  private static Reading read(String heading) {
    List<String> parts = new ArrayList<>(List.of(heading.split(Headings.SEPARATOR, -1)));
    for (int i = parts.size() - 1; i >= 0; i--) {
      Side side = sideIn(parts.get(i));
      if (side != null) {
        parts.remove(i);
        return new Reading(side, String.join(Headings.SEPARATOR, parts));
      }
    }
    return new Reading(null, heading);
  }

  private static @Nullable Side sideIn(String text) {
    for (Sides<Pattern> words : WORDS) {
      Sides<Boolean> found = words.map(pattern -> pattern.matcher(text).find());
      if (found.baseline() || found.candidate()) {
        return found.areEqual() ? null : found.baseline() ? Side.BASELINE : Side.CANDIDATE;
      }
    }
    return null;
  }

  private static String heading(Measurement measured) {
    return measured.id().params().getOrDefault(Headings.PARAM, "");
  }

  private static String quoted(Stream<String> headings) {
    return headings
        .limit(MOST_NAMED)
        .map(each -> "'" + each + "'")
        .collect(Collectors.joining(", "));
  }

  private static Sides<Pattern> words(String baseline, String candidate) {
    return new Sides<>(baseline, candidate)
        .map(words -> Pattern.compile("(?i)(?<!\\p{L})(" + words + ")(?!\\p{L})"));
  }
}
