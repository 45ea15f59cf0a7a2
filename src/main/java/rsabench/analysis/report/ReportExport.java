package rsabench.analysis.report;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Export;
import rsabench.results.Metric;

/** A report for programs. Its field names are a contract. */
final class ReportExport {
  private ReportExport() {}

  /** The cases keep the order of their files. */
  static Export of(List<Input> inputs, List<CaseResult> results, List<Panel> panels) {
    Map<CaseResult, Panel> homes = new HashMap<>();
    panels.forEach(panel -> panel.results().forEach(result -> homes.put(result, panel)));
    return new Export(
        "cases",
        results.stream().map(result -> fields(result, requireNonNull(homes.get(result)))).toList(),
        Map.of(
            "inputs",
            inputs.stream().map(EnvironmentSection::fields).toList(),
            "notMeasured",
            Unmeasured.in(inputs).stream().map(Unmeasured::fields).toList()));
  }

  private static Map<String, @Nullable Object> fields(CaseResult result, Panel panel) {
    Summary summary = result.summary();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("source", result.source());
    fields.putAll(result.id().fields());
    fields.put("unit", result.unit().label());
    fields.put("forks", result.forkCount());
    fields.put("n", summary.n());
    fields.put("mean", summary.mean());
    fields.put("median", summary.median());
    fields.put("sd", summary.sd());
    fields.put("min", summary.min());
    fields.put("max", summary.max());
    Interval interval = result.interval(panel.statistic()).times(1 / result.unit().factor());
    fields.put("statistic", panel.statistic().label());
    fields.put("low", interval.low());
    fields.put("high", interval.high());
    Optional<Interval> ratio = panel.ratio(result);
    fields.put("baseline", panel.reference().map(r -> r.baseline().toString()).orElse(null));
    fields.put("ratio", ratio.map(Interval::value).orElse(null));
    fields.put("ratioLow", ratio.map(Interval::low).orElse(null));
    fields.put("ratioHigh", ratio.map(Interval::high).orElse(null));
    fields.putAll(stated(result.measurement().primary()));
    fields.put("iqr", summary.iqr());
    fields.put("knownKeys", result.hasKnownKeys());
    fields.put("percentiles", summary.percentiles());
    Map<String, Object> secondary = new LinkedHashMap<>();
    result
        .measurement()
        .secondary()
        .forEach(
            (name, metric) -> {
              Map<String, @Nullable Object> own = stated(metric);
              if (metric.isTotal(name)) {
                own.put("sum", true);
                own.put("perIteration", metric.perIteration(name).score());
              }
              secondary.put(name, own);
            });
    fields.put("secondary", secondary);
    fields.put("servedBy", result.servedBy().orElse(null));
    return fields;
  }

  private static Map<String, @Nullable Object> stated(Metric metric) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("score", metric.score());
    fields.put("scoreError", metric.error());
    fields.put("unit", metric.unit());
    return fields;
  }
}
