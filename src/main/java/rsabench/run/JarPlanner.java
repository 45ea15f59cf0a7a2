package rsabench.run;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.plan.PairedCase;
import rsabench.plan.PairedPlan;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Selection;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.Side;
import rsabench.results.Sides;

/** Plans a live comparison from what each side's jar holds. */
public record JarPlanner(Sides<Inventory> inventories, Progress progress) {
  /** The cases that the jars' own annotations declare. Each that both have is probed once. */
  public PairedPlan declared(
      Selection selection, Session session, Subject baseline, @Nullable Duration timeout) {
    Sides<Map<CaseId, Inventory.Declared>> cases = inventories.map(each -> each.cases(selection));
    List<CaseId> common =
        cases.baseline().keySet().stream().filter(cases.candidate()::containsKey).toList();
    requireAny(common);
    selection.requireKnown(common);
    progress.notice(
        "Trying "
            + common.size()
            + (common.size() == 1 ? " case" : " cases")
            + " for a moment, to see how long a call takes.");
    ForkLauncher launcher = session.launcher(baseline);
    return new PairedPlan(
        common.stream()
            .map(id -> Probe.plan(launcher, id, requireNonNull(cases.baseline().get(id)), timeout))
            .toList(),
        Sides.of(
            side ->
                unmatched(
                    side,
                    cases.get(side).keySet().stream()
                        .filter(id -> !cases.get(side.other()).containsKey(id)))));
  }

  /** One of our suites, as far as both jars have its benchmarks. */
  public PairedPlan suite(Plan plan) {
    List<PlannedCase> common =
        plan.cases().stream()
            .filter(c -> inventories.stream().allMatch(each -> each.has(c.id())))
            .toList();
    requireAny(common);
    return new PairedPlan(
        common.stream().map(PairedCase::of).toList(),
        Sides.of(
            side -> {
              Map<CaseId, String> skipped =
                  unmatched(
                      side,
                      plan.cases().stream()
                          .map(PlannedCase::id)
                          .filter(
                              id ->
                                  inventories.get(side).has(id)
                                      && !inventories.get(side.other()).has(id)));
              skipped.putAll(plan.skipped());
              return skipped;
            }));
  }

  private static Map<CaseId, String> unmatched(Side side, Stream<CaseId> ids) {
    Map<CaseId, String> skipped = new LinkedHashMap<>();
    ids.forEach(id -> skipped.put(id, "Only the " + side.label() + " has it."));
    return skipped;
  }

  private static void requireAny(List<?> common) {
    if (common.isEmpty()) {
      throw new BadInputException(
          "The two jars have no chosen case in common. Check --only against `java -jar JAR -lp`,"
              + " which lists a jar's cases.");
    }
  }
}
