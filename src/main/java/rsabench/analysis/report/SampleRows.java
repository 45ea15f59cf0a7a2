package rsabench.analysis.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Lists;
import rsabench.output.document.Samples;
import rsabench.results.CaseId;
import rsabench.results.Iteration;
import rsabench.results.Metric;

/** Each measured value of some cases, in the unit of its file. */
public final class SampleRows {
  private SampleRows() {}

  public static Samples of(List<CaseResult> cases) {
    List<String> params =
        cases.stream().flatMap(each -> each.id().params().keySet().stream()).distinct().toList();
    List<String> headings = new ArrayList<>(List.of("source", "benchmark", "mode", "threads"));
    params.forEach(name -> headings.add("params." + name));
    headings.addAll(List.of("copy", "unit", "fork", "iteration", "value", "count"));
    List<String> lacking =
        cases.stream()
            .filter(each -> each.measurement().primary().forks().isEmpty())
            .map(each -> each.id().describe())
            .toList();
    if (lacking.size() == cases.size()) {
      return new Samples(List.of(), Stream::empty, lacking);
    }
    return new Samples(
        headings,
        () -> cases.stream().mapMulti((each, rows) -> addRows(each, params, rows)),
        lacking);
  }

  private static void addRows(CaseResult result, List<String> params, Consumer<List<?>> rows) {
    CaseId id = result.id();
    Metric metric = result.measurement().primary();
    List<Object> name =
        new ArrayList<>(List.of(result.source(), id.benchmark(), id.mode().label(), id.threads()));
    params.forEach(param -> name.add(id.params().getOrDefault(param, "")));
    name.addAll(List.of(result.copy(), metric.unit()));
    for (int fork = 0; fork < metric.forks().size(); fork++) {
      List<Iteration> iterations = metric.forks().get(fork).iterations();
      for (int at = 0; at < iterations.size(); at++) {
        Iteration iteration = iterations.get(at);
        for (int i = 0; i < iteration.size(); i++) {
          rows.accept(
              Lists.concat(
                  name, List.<Object>of(fork + 1, at + 1, iteration.value(i), iteration.count(i))));
        }
      }
    }
  }
}
