package rsabench.suites;

import java.util.List;
import rsabench.analysis.Baseline;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Findings;
import rsabench.document.Block;
import rsabench.document.Note;
import rsabench.document.Section;
import rsabench.plan.Plan;
import rsabench.plan.Selection;
import rsabench.results.CaseId;

/** A set of benchmarks that answers one question. */
public interface Suite {
  /** The title of the section that a report opens with. */
  String ANSWER = "The answer";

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
  default boolean hasIndependentShots(CaseId id) {
    return false;
  }

  /** Its answer from one input: some cases, all of which it covers. */
  Findings report(List<CaseResult> results, List<Baseline> baselines);

  static Section whatIsTimed(List<String> paragraphs) {
    return new Section("What is timed", paragraphs.stream().<Block>map(Note::new).toList());
  }
}
