package rsabench.suites;

import java.util.List;
import rsabench.analysis.Baseline;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Findings;
import rsabench.plan.Plan;
import rsabench.plan.Selection;
import rsabench.results.CaseId;

/** A set of benchmarks that answers one question. */
public interface Suite {
  /** As typed after {@code run}. */
  String name();

  String summary();

  /** The title of its report. */
  String question();

  /** The chosen cases. One that cannot exist here is skipped, with its reason. */
  Plan plan(Selection selection);

  /** Whether its report can use a case, which JMH's own main may have measured. */
  boolean covers(CaseId id);

  /** Whether each shot of a case does its own random work, as generating a key does. */
  boolean hasIndependentShots(CaseId id);

  /** Its answer from one input: some cases, all of which it covers. */
  Findings report(List<CaseResult> results, List<Baseline> baselines);
}
