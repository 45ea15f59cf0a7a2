package rsabench.analysis.gate;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.gate.Explanation.HotMethod;
import rsabench.analysis.report.EnvironmentSection;
import rsabench.output.document.Export;
import rsabench.results.Side;
import rsabench.results.Sides;
import rsabench.results.run.CaseStatus;

/** A comparison for programs. Its field names are a contract. */
record ComparisonExport(ComparisonResult comparison, BuildPolicy policy) {
  private record Score(double value, String unit, @Nullable Integer forks) {}

  Export export() {
    Map<String, Object> extras = new HashMap<>();
    extras.put("outcome", policy.outcome(comparison).name().toLowerCase(Locale.ROOT));
    extras.put("threshold", comparison.rule().threshold());
    extras.put("confidence", comparison.rule().confidence());
    extras.put("paired", comparison.paired());
    extras.put("interrupted", comparison.isInterrupted());
    extras.put("differences", List.copyOf(Differences.of(comparison).values()));
    extras.put("inputs", comparison.inputs().stream().map(EnvironmentSection::fields).toList());
    extras.put("notMeasured", comparison.skipped().stream().map(CaseStatus::fields).toList());
    List<?> cases = comparison.verdicts().stream().map(this::fields).toList();
    return new Export("cases", cases, extras);
  }

  private Map<String, @Nullable Object> fields(CaseVerdict judged) {
    CaseVerdict.Measured measured = judged.measured();
    Map<String, @Nullable Object> fields = judged.id().fields();
    fields.put("statistic", measured == null ? null : measured.statistic().label());
    fields.put("ratio", judged.ratio().value());
    fields.put("low", judged.ratio().low());
    fields.put("high", judged.ratio().high());
    fields.put("adjusted", measured != null && measured.isAdjusted());
    fields.put("rawRatio", judged.rawRatio().value());
    fields.put("rawLow", judged.rawRatio().low());
    fields.put("rawHigh", judged.rawRatio().high());
    fields.put("verdict", judged.verdict().label());
    fields.put("failed", judged.failed());
    fields.put("remark", judged.remark().isEmpty() ? null : judged.remark());
    fields.put("baseline", measured == null ? null : score(measured, Side.BASELINE));
    fields.put("candidate", measured == null ? null : score(measured, Side.CANDIDATE));
    CaseState state = requireNonNull(comparison.cases().get(comparison.caseOf(judged)));
    boolean member = !state.id().equals(judged.id());
    int prefix = state.id().benchmark().length() + 1;
    fields.put("member", member ? judged.id().benchmark().substring(prefix) : null);
    fields.put("metric", comparison.metricName());
    Optional<Schedule> schedule = state.both().isPresent() ? state.schedule() : Optional.empty();
    fields.put("schedule", schedule.map(Schedule::label).orElse(null));
    fields.put("scheduleReason", state.note(CaseStatus.SCHEDULE_REASON).orElse(null));
    Sides<Double> bytes = member ? null : state.allocated().orElse(null);
    fields.put("baselineBytesPerCall", bytes == null ? null : bytes.baseline());
    fields.put("candidateBytesPerCall", bytes == null ? null : bytes.candidate());
    fields.put("threshold", comparison.thresholds().of(judged.id()));
    fields.put("unchanged", state.isUnchanged());
    fields.put(
        "hotMethods",
        Explanation.of(state, judged)
            .map(why -> hotMethods(why, requireNonNull(measured)))
            .orElse(null));
    return fields;
  }

  /** In the case's own unit, or in seconds where that is a rate. */
  private static List<HotMethod> hotMethods(Explanation why, CaseVerdict.Measured measured) {
    CaseResult baseline = measured.results().baseline();
    double unit = baseline.isTime() ? baseline.unit().factor() : 1;
    return why.hotMethods().stream()
        .map(
            each ->
                new HotMethod(
                    each.method(),
                    each.baseline() / unit,
                    each.candidate() / unit,
                    each.changed(),
                    each.mostlyIn()))
        .toList();
  }

  private static Score score(CaseVerdict.Measured measured, Side side) {
    CaseResult result = measured.results().get(side);
    double value = measured.statistic().of(result.summary());
    return new Score(value, result.unit().label(), result.forkCount());
  }
}
