package rsabench.suites;

import rsabench.plan.Plan;
import rsabench.plan.Selection;

/** A set of benchmarks that answers one question. */
public interface Suite {
  /** As typed after {@code run}. */
  String name();

  String summary();

  /** The chosen cases. One that cannot exist here is skipped, with its reason. */
  Plan plan(Selection selection);
}
