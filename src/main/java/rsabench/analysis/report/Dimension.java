package rsabench.analysis.report;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.TableBuilder;
import rsabench.output.document.Cell;
import rsabench.output.document.Texts;
import rsabench.results.Parameter;

/** One way in which a panel's cases differ, with its values in the order to show them. */
public final class Dimension {
  static final String BENCHMARK = "benchmark";
  static final String INPUT = "input";
  private static final String ABSENT = "(none)";
  private static final int LONGEST_LABEL = 48;
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?\\d{1,30}(\\.\\d{1,30})?([eE][-+]?\\d{1,2})?");

  private final String name;
  private final Function<CaseResult, String> reading;
  private final Map<String, Integer> ranks = new LinkedHashMap<>();
  private final Map<String, String> servedBy = new HashMap<>();
  private final boolean numeric;
  private final boolean parameter;

  private enum Kind {
    NAME,
    COUNT,
    PARAMETER
  }

  /** Numbers go in numeric order. Words keep the order of the file, which their author chose. */
  private Dimension(
      String name, Function<CaseResult, String> reading, List<CaseResult> results, Kind kind) {
    this.parameter = kind == Kind.PARAMETER;
    this.name = name;
    this.reading = reading;
    List<String> numbers = new ArrayList<>();
    for (String value : results.stream().map(reading).distinct().toList()) {
      if (kind != Kind.NAME && NUMBER.matcher(value).matches()) {
        numbers.add(value);
      } else {
        ranks.put(value, ranks.size());
      }
    }
    numeric = ranks.isEmpty();
    numbers.sort(Comparator.comparing(BigDecimal::new));
    numbers.forEach(value -> ranks.put(value, ranks.size()));
    if (isProvider()) {
      new CaseSet(results)
          .matching(result -> result.servedBy().isPresent())
          .groupBy(reading)
          .forEach(same -> servedBy.put(reading.apply(same.any()), same.providers()));
    }
  }

  /** Every dimension, varying or not, in the order in which rows are sorted. */
  static List<Dimension> allOf(List<CaseResult> results) {
    List<Dimension> all = new ArrayList<>();
    all.add(new Dimension(BENCHMARK, benchmarkNames(results), results, Kind.NAME));
    results.stream()
        .flatMap(result -> result.id().params().keySet().stream())
        .distinct()
        .sorted()
        .map(name -> parameter(name, results))
        .sorted(Comparator.comparing(Dimension::isNumeric))
        .forEach(all::add);
    all.add(new Dimension("threads", result -> "" + result.id().threads(), results, Kind.COUNT));
    all.add(new Dimension(INPUT, CaseResult::source, results, Kind.NAME));
    all.add(new Dimension("copy", result -> "" + result.copy(), results, Kind.NAME));
    return all;
  }

  public static Dimension parameter(String name, List<CaseResult> results) {
    return new Dimension(
        name, result -> result.id().params().getOrDefault(name, ABSENT), results, Kind.PARAMETER);
  }

  /** The shortest form of name that tells the benchmarks apart. */
  private static Function<CaseResult, String> benchmarkNames(List<CaseResult> results) {
    long benchmarks = results.stream().map(result -> result.id().benchmark()).distinct().count();
    return Stream.<Function<CaseResult, String>>of(
            result -> result.id().method(), result -> result.id().shortName())
        .filter(name -> results.stream().map(name).distinct().count() == benchmarks)
        .findFirst()
        .orElse(result -> result.id().benchmark());
  }

  String name() {
    return name;
  }

  public List<String> values() {
    return List.copyOf(ranks.keySet());
  }

  /** Whether it is this built-in dimension. A benchmark's parameter may have the same name. */
  boolean is(String builtIn) {
    return !parameter && name.equals(builtIn);
  }

  int size() {
    return ranks.size();
  }

  boolean has(String value) {
    return ranks.containsKey(value);
  }

  boolean isNumeric() {
    return numeric;
  }

  String of(CaseResult result) {
    return reading.apply(result);
  }

  int rank(CaseResult result) {
    return requireNonNull(ranks.get(of(result)));
  }

  /** As {@code --baseline} takes them. */
  List<String> asBaselines() {
    return values().stream()
        .map(each -> name + "=" + (isCutShort(each) ? label(each) : each))
        .toList();
  }

  boolean isCutShort(String value) {
    return value.length() > LONGEST_LABEL && !servedBy.containsKey(value);
  }

  /** A long value is cut short, and numbered so that it stays distinct. */
  String label(String value) {
    if (isCutShort(value)) {
      int number = requireNonNull(ranks.get(value)) + 1;
      return Texts.shortened(value, LONGEST_LABEL / 2) + " #" + number;
    }
    return value.isBlank() ? "\"" + value + "\"" : servedBy.getOrDefault(value, value);
  }

  String label(CaseResult result) {
    return isProvider() && result.servedBy().isPresent() ? result.provider() : label(of(result));
  }

  String phrase(CaseResult result) {
    return isProvider() ? name + "=" + label(result) : phrase(of(result));
  }

  boolean isProvider() {
    return parameter && name.equals(Parameter.Common.PROVIDER.label());
  }

  /** A value that speaks for itself, else {@code name=value}. */
  String phrase(String value) {
    return is(BENCHMARK) || is(INPUT) ? label(value) : name + "=" + label(value);
  }

  <T> void addTo(TableBuilder<T> table, Function<T, CaseResult> caseOfRow) {
    if (numeric) {
      table.numbers(
          name, "", caseOfRow.andThen(row -> new Cell(label(row), Double.parseDouble(of(row)))));
    } else {
      table.text(name, caseOfRow.andThen(this::label));
    }
  }
}
