package rsabench.analysis.gate;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.Statistic;
import rsabench.analysis.report.EnvironmentSection;
import rsabench.output.document.Export;
import rsabench.results.Side;
import rsabench.results.run.CaseStatus;

/** A comparison for programs. Its field names are a contract. */
final class ComparisonExport {
  private ComparisonExport() {}

  static Export of(ComparisonResult comparison, BuildPolicy policy) {
    return new Export(
        "cases",
        comparison.changes().stream().map(judged -> fields(judged, comparison)).toList(),
        Map.of(
            "outcome",
            policy.outcome(comparison).name().toLowerCase(Locale.ROOT),
            "threshold",
            comparison.threshold(),
            "confidence",
            comparison.confidence(),
            "paired",
            comparison.paired(),
            "interrupted",
            comparison.isInterrupted(),
            "differences",
            List.copyOf(Differences.of(comparison).values()),
            "inputs",
            comparison.inputs().stream().map(EnvironmentSection::fields).toList(),
            "notMeasured",
            comparison.skipped().stream().map(CaseStatus::fields).toList()));
  }

  private static Map<String, @Nullable Object> fields(
      CaseVerdict judged, ComparisonResult comparison) {
    Optional<CaseVerdict.Measured> measured = Optional.ofNullable(judged.measured());
    Map<String, @Nullable Object> fields = judged.id().fields();
    fields.put("statistic", measured.map(m -> m.statistic().label()).orElse(null));
    fields.put("ratio", judged.ratio().value());
    fields.put("low", judged.ratio().low());
    fields.put("high", judged.ratio().high());
    fields.put("adjusted", measured.filter(CaseVerdict.Measured::isAdjusted).isPresent());
    fields.put("rawRatio", judged.rawRatio().value());
    fields.put("rawLow", judged.rawRatio().low());
    fields.put("rawHigh", judged.rawRatio().high());
    fields.put("verdict", judged.verdict().label());
    fields.put("failed", judged.failed());
    fields.put("remark", judged.remark().isEmpty() ? null : judged.remark());
    for (Side side : Side.values()) {
      fields.put(
          side.label(),
          measured.map(m -> fields(m.results().get(side), m.statistic())).orElse(null));
    }
    CaseState state = requireNonNull(comparison.cases().get(comparison.caseOf(judged)));
    boolean member = !state.id().equals(judged.id());
    fields.put(
        "member",
        member ? judged.id().benchmark().substring(state.id().benchmark().length() + 1) : null);
    fields.put("metric", comparison.metric() == null ? null : comparison.metric().name());
    fields.put(
        "schedule",
        state
            .schedule()
            .filter(unused -> state.both().isPresent())
            .map(Schedule::label)
            .orElse(null));
    fields.put("scheduleReason", state.note(CaseStatus.SCHEDULE_REASON).orElse(null));
    for (Side side : Side.values()) {
      fields.put(
          side.label() + "BytesPerCall",
          state.allocated().filter(unused -> !member).map(bytes -> bytes.get(side)).orElse(null));
    }
    return fields;
  }

  private static Map<String, @Nullable Object> fields(CaseResult result, Statistic statistic) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("value", statistic.of(result.summary()));
    fields.put("unit", result.unit().label());
    fields.put("forks", result.forkCount());
    return fields;
  }
}
