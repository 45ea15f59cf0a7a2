package rsabench.study.suites;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import rsabench.analysis.cases.TableBuilder;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.PlannedCase;
import rsabench.measure.plan.Profile;
import rsabench.output.document.Document;
import rsabench.output.document.Export;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.results.run.CaseStatus;

/** What a run would measure, and how long it would take. */
public final class PlanReport {
  private PlanReport() {}

  public static Document of(Plan plan, Profile profile, int groupSize) {
    List<PlannedCase> cases = plan.cases();
    Note summary =
        new Note(
            Numbers.counted(cases.size(), "case")
                + " with "
                + Numbers.counted(profile.forks(), "fork")
                + (cases.stream().allMatch(each -> each.forks(profile) == profile.forks())
                    ? " each"
                    : " or more")
                + " (profile "
                + profile.label()
                + "), in "
                + Numbers.counted(Plan.groups(cases, groupSize).size(), "group")
                + " that take turns. Expected time: about "
                + Numbers.duration(plan.expectedTime(profile))
                + ".");
    Table planned =
        TableBuilder.of("Cases to measure", cases)
            .text("Case", each -> each.id().describe())
            .text("Mode", each -> each.id().mode().label())
            .count("Iterations in each JVM", "", each -> each.turns(profile))
            .count("Expected", "s", each -> each.expectedTime(profile).toSeconds())
            .build();
    List<Table> skipped =
        TableBuilder.of("Cases that cannot exist", List.copyOf(plan.skipped().entrySet()))
            .text("Case", each -> each.getKey().describe())
            .text("Reason", Map.Entry::getValue)
            .buildIfAny();
    List<Section> sections =
        List.of(Section.of("Plan", summary, planned), Section.of("Left out", skipped));
    return new Document(
        "Dry run: nothing is measured", sections, List.of(), () -> export(plan, profile));
  }

  /** For a load run, whose cases have no profile. */
  public static Document of(Plan plan, Duration time) {
    Table cases =
        TableBuilder.of("Cases", plan.statuses())
            .text("Case", each -> each.id().describe())
            .text("Left out because", each -> Objects.requireNonNullElse(each.reason(), ""))
            .onlyIf(!plan.skipped().isEmpty())
            .build();
    return new Document(
        "Dry run: nothing is measured",
        List.of(
            Section.of(
                "Plan", new Note("Expected time: about " + Numbers.duration(time) + "."), cases)),
        List.of(),
        () ->
            new Export(
                "cases",
                plan.statuses().stream().map(CaseStatus::fields).toList(),
                Map.of("expectedSeconds", time.toSeconds())));
  }

  private static Export export(Plan plan, Profile profile) {
    return new Export(
        "cases",
        plan.statuses().stream().map(CaseStatus::fields).toList(),
        Map.of(
            "profile", profile.label(),
            "forks", profile.forks(),
            "expectedSeconds", plan.expectedTime(profile).toSeconds()));
  }
}
