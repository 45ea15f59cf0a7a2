package rsabench.suites;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Lists;
import rsabench.analysis.Readings;
import rsabench.analysis.Scale;
import rsabench.analysis.Statistic;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Column;

/** Measured cases, narrowed step by step to the one that a cell shows. */
record Results(List<CaseResult> all) {
  /** Those of a benchmark, such as {@code Pss.sign}. */
  Results of(String benchmark) {
    return matching(result -> result.id().benchmark().equals(Params.benchmark(benchmark)));
  }

  Results where(String name, String value) {
    return matching(result -> Params.text(result.id(), name).equals(value));
  }

  /** Those that agree with a case in every parameter that both have, but for the named ones. */
  Results like(CaseResult model, String... except) {
    return matching(
        result ->
            model.id().params().entrySet().stream()
                .allMatch(
                    param ->
                        List.of(except).contains(param.getKey())
                            || result
                                .id()
                                .params()
                                .getOrDefault(param.getKey(), param.getValue())
                                .equals(param.getValue())));
  }

  Results matching(Predicate<CaseResult> test) {
    return new Results(all.stream().filter(test).toList());
  }

  Optional<CaseResult> first() {
    return all.stream().findFirst();
  }

  Optional<CaseResult> fastest() {
    return all.stream().min(Comparator.comparingDouble(result -> result.value(Statistic.MEDIAN)));
  }

  /** A parameter's values, in the order measured. */
  List<String> values(String name) {
    return all.stream().map(result -> Params.text(result.id(), name)).distinct().toList();
  }

  /** One case for each combination of these parameters, grouped by the first of them. */
  List<CaseResult> rows(String... names) {
    List<CaseResult> rows =
        Lists.grouped(
                all,
                result -> Arrays.stream(names).map(name -> Params.text(result.id(), name)).toList())
            .stream()
            .map(same -> same.get(0))
            .toList();
    return Lists.grouped(rows, row -> Params.text(row.id(), names[0])).stream()
        .flatMap(List::stream)
        .toList();
  }

  /** A column for each parameter, but for a later one that never varies. */
  static Stream<Column> labels(List<CaseResult> rows, String... names) {
    return Arrays.stream(names)
        .filter(
            name -> !name.equals(Params.MESSAGE_BYTES) || new Results(rows).values(name).size() > 1)
        .map(name -> Column.text(name, rows, row -> Params.text(row.id(), name)));
  }

  /** A table of rows with their labels, unless none of its figures is known. */
  static Optional<Block> table(
      String title, List<CaseResult> rows, List<String> labels, Column... figures) {
    return Readings.table(
        title,
        Stream.concat(labels(rows, labels.toArray(String[]::new)), Arrays.stream(figures))
            .toArray(Column[]::new));
  }

  static String provider(CaseResult result) {
    return Params.text(result.id(), Params.PROVIDER);
  }

  static String median(CaseResult result) {
    return Scale.phrase(result, Statistic.MEDIAN);
  }

  static String times(CaseResult over, CaseResult under, Statistic statistic) {
    return Cell.measured(over.over(under, statistic).value()).text();
  }
}
