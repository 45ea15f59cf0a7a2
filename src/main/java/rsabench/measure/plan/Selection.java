package rsabench.measure.plan;

import static rsabench.results.BadInputException.refusal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Mode;
import rsabench.results.Parameter;
import rsabench.results.run.KeyFacts;
import rsabench.results.run.Request;

/**
 * The user's choice of cases: values for parameters, and a filter on benchmark names.
 *
 * @param key the user's own, for the cases that can take it
 * @param otherJdk whether forks run on a JDK that may have algorithms which this one lacks
 */
public record Selection(
    Map<String, List<String>> params,
    @Nullable Pattern only,
    @Nullable KeyFacts key,
    boolean otherJdk) {
  /** Far more than anyone could wait for; it catches a runaway cross product. */
  public static final int MAX_CASES = 10_000;

  public Selection(Map<String, List<String>> params, @Nullable Pattern only) {
    this(params, only, null, false);
  }

  public static Selection of(Request request) {
    String only = request.only();
    return new Selection(
        request.params(),
        only == null ? null : regex(only),
        request.key(),
        !request.jdks().isEmpty());
  }

  /** Compiles a user's filter on benchmark names. */
  public static Pattern regex(String only) {
    try {
      return Pattern.compile(only);
    } catch (PatternSyntaxException e) {
      throw new BadInputException(
          "'" + only + "' is not a regular expression: " + e.getDescription() + ".", e);
    }
  }

  public boolean includes(String benchmark) {
    return only == null || only.matcher(benchmark).find();
  }

  /** Whether a measured case is chosen. A parameter that it lacks does not rule it out. */
  public boolean includes(CaseId id) {
    return includes(id.benchmark())
        && id.params().entrySet().stream()
            .allMatch(
                p -> params.getOrDefault(p.getKey(), List.of(p.getValue())).contains(p.getValue()));
  }

  /** Refuses a parameter that none of the cases has. JMH would ignore it, and use the defaults. */
  public void requireKnown(Collection<CaseId> cases) {
    Set<String> known = new TreeSet<>();
    cases.forEach(id -> known.addAll(id.params().keySet()));
    for (String name : params.keySet()) {
      if (!known.contains(name)) {
        throw refusal(
            "run/unknown-parameter", name, known.isEmpty() ? "none" : String.join(", ", known));
      }
    }
  }

  /** With the values that these cases have, where those hold commas. */
  public Selection among(Collection<CaseId> cases) {
    Map<String, List<String>> whole = new HashMap<>(params);
    whole.replaceAll(
        (name, pieces) ->
            values(
                name,
                cases.stream()
                    .flatMap(id -> Stream.ofNullable(id.params().get(name)))
                    .distinct()
                    .toList()));
    return new Selection(whole, only, key, otherJdk);
  }

  /** An option's values are split at commas. Pieces that spell a known value are that value. */
  public List<String> values(String name, List<String> known) {
    List<String> pieces = params.get(name);
    if (pieces == null) {
      return known;
    }
    List<String> values = new ArrayList<>();
    for (int at = 0; at < pieces.size(); ) {
      List<String> rest = pieces.subList(at, pieces.size());
      String value = rest.get(0);
      int length = 1;
      for (String each : known) {
        List<String> own = pieces(each);
        if (own.size() > length && Collections.indexOfSubList(rest, own) == 0) {
          value = each;
          length = own.size();
        }
      }
      values.add(value);
      at += length;
    }
    return values;
  }

  /** Splits at each comma that has no backslash before it. */
  public static List<String> pieces(String values) {
    return Arrays.stream(values.split("(?<!\\\\),", -1))
        .map(piece -> piece.strip().replace("\\,", ","))
        .toList();
  }

  public List<String> values(Parameter param, List<String> defaults) {
    return values(param.label(), defaults);
  }

  public boolean names(Parameter param) {
    return params.containsKey(param.label());
  }

  /** A numeric parameter's values, ascending and without repeats. */
  public List<String> numbers(Parameter param, int least, int most, List<String> defaults) {
    return values(param, defaults).stream()
        .map(value -> number(param.label(), value, least, most))
        .distinct()
        .sorted()
        .map(String::valueOf)
        .toList();
  }

  /** Every combination of the given parameters' values. */
  public static List<CaseId> cross(
      String benchmark, Mode mode, int threads, Map<String, List<String>> values) {
    List<Map<String, String>> combinations = List.of(Map.of());
    for (Map.Entry<String, List<String>> param : new TreeMap<>(values).entrySet()) {
      if ((long) combinations.size() * param.getValue().size() > MAX_CASES) {
        throw new BadInputException(
            benchmark + " would have more than " + MAX_CASES + " cases. Choose fewer values.");
      }
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> combination : combinations) {
        for (String value : param.getValue()) {
          Map<String, String> next = new HashMap<>(combination);
          next.put(param.getKey(), value);
          longer.add(next);
        }
      }
      combinations = longer;
    }
    return combinations.stream()
        .map(params -> new CaseId(benchmark, mode, threads, params))
        .toList();
  }

  private static int number(String name, String value, int least, int most) {
    if (value.matches("\\d{1,9}")
        && Integer.parseInt(value) >= least
        && Integer.parseInt(value) <= most) {
      return Integer.parseInt(value);
    }
    throw new BadInputException(
        name + " takes whole numbers from " + least + " to " + most + ", not '" + value + "'.");
  }
}
