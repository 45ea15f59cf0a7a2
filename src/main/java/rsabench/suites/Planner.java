package rsabench.suites;

import java.security.GeneralSecurityException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rsabench.plan.Plan;
import rsabench.plan.PlannedCase;
import rsabench.plan.Selection;
import rsabench.results.CaseId;
import rsabench.results.Mode;

/** Collects a suite's chosen cases, and the reason for each that cannot exist here. */
final class Planner {
  private final Selection selection;
  private final Map<CaseId, PlannedCase> cases = new LinkedHashMap<>();
  private final Map<CaseId, String> skipped = new LinkedHashMap<>();

  /** Asks the provider whether it can run a case, and throws with the reason if not. */
  interface Planning {
    PlannedCase of(CaseId id) throws GeneralSecurityException;
  }

  Planner(Selection selection) {
    this.selection = selection;
  }

  Selection selection() {
    return selection;
  }

  /** Adds every combination of the values, for each chosen provider. */
  void add(String benchmark, Mode mode, Map<String, List<String>> values, Planning planning) {
    Map<String, List<String>> all = new HashMap<>(values);
    all.put(Params.PROVIDER, Providers.chosen(selection));
    cross(benchmark, mode, all, planning);
  }

  /** Adds every combination of exactly these values. */
  void cross(String benchmark, Mode mode, Map<String, List<String>> all, Planning planning) {
    for (CaseId id :
        selection.includes(benchmark)
            ? Selection.cross(benchmark, mode, 1, all)
            : List.<CaseId>of()) {
      try {
        cases.put(id, planning.of(id));
      } catch (GeneralSecurityException e) {
        skipped.put(id, String.valueOf(e.getMessage()));
      }
    }
  }

  Plan plan() {
    return new Plan(List.copyOf(cases.values()), skipped);
  }
}
