package rsabench.study.suites;

import static rsabench.text.Sentences.say;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.report.ReportPart;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Selection;
import rsabench.output.document.Section;
import rsabench.results.CaseId;

/** A set of benchmarks that answers one question. */
public abstract class Suite {
  /** The title of the section that a report opens with. */
  public static final String ANSWER = "The answer";

  static final String WHAT_IS_TIMED = "What is timed";

  private final String name;
  private final String summary;
  private final String question;

  /**
   * @param name as typed after {@code run}
   * @param question the title of its report
   */
  Suite(String name, String summary, String question) {
    this.name = name;
    this.summary = summary;
    this.question = question;
  }

  public String name() {
    return name;
  }

  String summary() {
    return summary;
  }

  String question() {
    return question;
  }

  /** The chosen cases. One that cannot exist here is skipped, with its reason. */
  public final Plan plan(Selection selection) {
    Planner planner = new Planner(selection);
    addCases(planner);
    return planner.plan();
  }

  abstract void addCases(Planner planner);

  /** Whether its report can use a case, which JMH's own main may have measured. */
  public abstract boolean covers(CaseId id);

  /** Its answer from one input: some cases, all of which it covers. */
  abstract ReportPart report(CaseSet cases, List<RatioReference> references);

  /** What it can say of several machines or JDKs, given the cases of each by its label. */
  List<Section> across(Map<String, CaseSet> each) {
    return List.of();
  }

  /** Takes the key of each paragraph. */
  static Section whatIsTimed(String... keys) {
    return Section.ofNotes(WHAT_IS_TIMED, Stream.of(keys).map(key -> say(key)).toList()).asDetail();
  }
}
