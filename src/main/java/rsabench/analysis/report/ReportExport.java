package rsabench.analysis.report;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Contrast;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.stats.Interval;
import rsabench.output.document.Export;
import rsabench.results.Metric;

/** A report for programs. Its field names are a contract. */
public final class ReportExport {
  private record Stated(@Nullable Double score, @Nullable Double scoreError, String unit) {}

  /** A counter that JMH adds up over the iterations. */
  private record Total(
      @Nullable Double score,
      @Nullable Double scoreError,
      String unit,
      boolean sum,
      @Nullable Double perIteration) {}

  private ReportExport() {}

  /** The cases keep the order of their files. */
  static Export of(List<Input> inputs, List<CaseResult> results, List<Panel> panels) {
    Map<CaseResult, Panel> homes = new HashMap<>();
    panels.forEach(panel -> panel.results().forEach(result -> homes.put(result, panel)));
    List<?> cases =
        results.stream().map(each -> fields(each, requireNonNull(homes.get(each)))).toList();
    return new Export("cases", cases, about(inputs), SampleRows.of(results));
  }

  /** The fields that tell where the inputs were measured, and what they lack. */
  public static Map<String, Object> about(List<Input> inputs) {
    Map<String, Object> fields = new HashMap<>();
    fields.put("inputs", inputs.stream().map(EnvironmentSection::fields).toList());
    fields.put("notMeasured", Unmeasured.in(inputs).stream().map(Unmeasured::fields).toList());
    return fields;
  }

  private static Map<String, @Nullable Object> fields(CaseResult result, Panel panel) {
    Summary summary = result.summary();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("source", result.source());
    fields.putAll(result.id().fields());
    fields.put("unit", result.measurement().primary().unit());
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
    Interval ratio = panel.ratio(result);
    fields.put("baseline", panel.reference().map(r -> r.baseline().toString()).orElse(null));
    fields.put("ratio", ratio.value());
    fields.put("ratioLow", ratio.low());
    fields.put("ratioHigh", ratio.high());
    Metric primary = result.measurement().primary();
    fields.put("score", primary.score());
    fields.put("scoreError", primary.error());
    fields.put("iqr", summary.iqr());
    fields.put("knownKeys", result.hasKnownKeys());
    fields.put("percentiles", summary.percentiles());
    Map<String, Object> secondary = new LinkedHashMap<>();
    result.measurement().secondary().forEach((name, own) -> secondary.put(name, stated(name, own)));
    fields.put("secondary", secondary);
    fields.put("servedBy", result.servedBy().orElse(null));
    Interval fullSpeed = result.atFullSpeed().times(1 / result.unit().factor());
    fields.put("fullSpeed", fullSpeed.value());
    fields.put("fullSpeedLow", fullSpeed.low());
    fields.put("fullSpeedHigh", fullSpeed.high());
    Optional<CaseResult> baseline = panel.baselineOf(result);
    fields.put("acrossMachines", baseline.filter(result::isApartFrom).isPresent());
    fields.put(
        "adjusted",
        baseline
            .filter(other -> Contrast.ratio(result, other, panel.statistic()).isAdjusted())
            .isPresent());
    return fields;
  }

  private static Record stated(String name, Metric metric) {
    return metric.isTotal(name)
        ? new Total(
            metric.score(), metric.error(), metric.unit(), true, metric.perIteration(name).score())
        : new Stated(metric.score(), metric.error(), metric.unit());
  }
}
