package rsabench.measure.pairs;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.gate.Schedule;
import rsabench.analysis.judge.VerdictRule;
import rsabench.output.document.Document;
import rsabench.output.document.Export;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.Side;
import rsabench.results.run.CaseStatus;
import rsabench.results.secrets.Masking;

/** What a live comparison would measure, and how long it would take. */
final class DryRunReport {
  private DryRunReport() {}

  static Document of(PairedPlan plan, @Nullable Duration budget, Masking masking) {
    Table cases =
        TableBuilder.of("Cases to measure", plan.cases())
            .text("Case", each -> masking.apply(each.id()).describe())
            .text("Schedule", each -> each.schedule().label())
            .count("Expected", "s", each -> each.expectedTime(VerdictRule.FEWEST_PAIRS).toSeconds())
            .text("Why", PairedCase::why)
            .build();
    List<CaseStatus> skipped =
        Arrays.stream(Side.values())
            .flatMap(side -> plan.statuses(side).stream())
            .filter(status -> status.state() == CaseStatus.State.SKIPPED)
            .distinct()
            .map(status -> masking.apply(status, List.of()))
            .toList();
    List<Section> sections =
        List.of(
            Section.of(
                "Plan",
                new Note(
                    Numbers.counted(plan.cases().size(), "case") + ". " + plan.forecast(budget)),
                cases,
                new Note(Schedule.EXPLANATION)),
            Section.of("Left out", TableBuilder.leftOut("Cases that a side cannot run", skipped)));
    List<Map<String, @Nullable Object>> rows =
        plan.cases().stream().map(each -> fields(each, masking)).toList();
    Map<String, Object> extras =
        Map.of(
            "expectedSeconds",
            plan.expectedTime(VerdictRule.FEWEST_PAIRS).toSeconds(),
            "notMeasured",
            skipped.stream().map(CaseStatus::fields).toList());
    return new Document(
        "Dry run: nothing is measured",
        sections,
        List.of(),
        () -> new Export("cases", rows, extras));
  }

  private static Map<String, @Nullable Object> fields(PairedCase planned, Masking masking) {
    Map<String, @Nullable Object> fields = masking.apply(planned.id()).fields();
    fields.put("schedule", planned.schedule().label());
    fields.put("scheduleReason", planned.why());
    fields.put("expectedSeconds", planned.expectedTime(VerdictRule.FEWEST_PAIRS).toSeconds());
    return fields;
  }
}
