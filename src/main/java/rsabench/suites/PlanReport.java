package rsabench.suites;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import rsabench.document.Cell;
import rsabench.document.Column;
import rsabench.document.Document;
import rsabench.document.Export;
import rsabench.document.Note;
import rsabench.document.Numbers;
import rsabench.document.Section;
import rsabench.document.Table;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Profile;
import rsabench.results.CaseId;
import rsabench.results.CaseStatus;

/** What a run would measure, and how long it would take. */
public final class PlanReport {
  private PlanReport() {}

  public static Document of(Plan plan, Profile profile, int groupSize) {
    List<PlannedCase> cases = plan.cases();
    List<Section> sections = new ArrayList<>();
    sections.add(
        Section.of(
            "Plan",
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
                    + "."),
            Table.of(
                "Cases to measure",
                Column.text("Case", cases, each -> each.id().describe()),
                Column.text("Mode", cases, each -> each.id().mode().label()),
                Column.numbers("Turns a fork", "", cases, each -> Cell.count(each.turns(profile))),
                Column.numbers(
                    "Expected",
                    "s",
                    cases,
                    each -> Cell.count(each.expectedTime(profile).toSeconds())))));
    List<Map.Entry<CaseId, String>> skipped = List.copyOf(plan.skipped().entrySet());
    if (!skipped.isEmpty()) {
      sections.add(
          Section.of(
              "Left out",
              Table.of(
                  "Cases that cannot exist",
                  Column.text("Case", skipped, each -> each.getKey().describe()),
                  Column.text("Reason", skipped, Map.Entry::getValue))));
    }
    return new Document(
        "Dry run: nothing is measured", sections, List.of(), () -> export(plan, profile));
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
