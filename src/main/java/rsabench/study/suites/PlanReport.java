package rsabench.study.suites;

import static rsabench.text.Sentences.say;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import rsabench.analysis.cases.TableBuilder;
import rsabench.measure.plan.Grouping;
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

  public static Document of(Plan plan, Profile profile, int groupSize, Duration time) {
    List<PlannedCase> cases = plan.inJvms(groupSize);

    String summary =
        say(
            "planning/summary",
            Numbers.counted(cases.size(), "case"),
            Numbers.counted(profile.forks(), "fork"),
            cases.stream().allMatch(each -> each.forks(profile) == profile.forks()),
            profile.label(),
            Numbers.counted(Grouping.groups(cases, groupSize).size(), "group"),
            Numbers.duration(time));
    Table planned =
        TableBuilder.of("Cases to measure", cases)
            .text("Case", each -> each.id().describe())
            .text("Mode", each -> each.id().mode().label())
            .count("Iterations in each JVM", "", each -> each.turns(profile))
            .count("Expected", "s", each -> each.expectedTime(profile).toSeconds())
            .build();
    List<Table> skipped =
        TableBuilder.leftOut(
            "Cases that cannot exist", plan.only(plan.skipped()::containsKey).statuses());
    Map<String, Object> settings = Map.of("profile", profile.label(), "forks", profile.forks());
    Section first = Section.of("Plan", new Note(summary), planned);
    return document(plan, time, settings, List.of(first, Section.of("Left out", skipped)));
  }

  /** For a load run, whose cases have no profile. */
  public static Document of(Plan plan, Duration time) {
    Table cases =
        TableBuilder.of("Cases", plan.statuses())
            .text("Case", each -> each.id().describe())
            .text("Left out because", each -> Objects.requireNonNullElse(each.reason(), ""))
            .onlyIf(!plan.skipped().isEmpty())
            .build();
    Note summary = new Note("Expected time: about " + Numbers.duration(time) + ".");
    return document(plan, time, Map.of(), List.of(Section.of("Plan", summary, cases)));
  }

  private static Document document(
      Plan plan, Duration time, Map<String, Object> settings, List<Section> sections) {
    Map<String, Object> extras = new HashMap<>(settings);
    extras.put("expectedSeconds", time.toSeconds());
    List<?> cases = plan.statuses().stream().map(CaseStatus::fields).toList();
    Export export = new Export("cases", cases, extras);
    return new Document("Dry run: nothing is measured", sections, List.of(), () -> export);
  }
}
