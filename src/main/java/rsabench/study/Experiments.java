package rsabench.study;

import java.util.List;
import rsabench.analysis.cases.Input;
import rsabench.measure.plan.Plan;
import rsabench.measure.plan.Profile;
import rsabench.measure.plan.Screening;
import rsabench.measure.run.Experiment;
import rsabench.output.document.Document;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.Request;
import rsabench.results.run.ResultSet;
import rsabench.results.run.RunRecord;
import rsabench.study.advice.Adviser;
import rsabench.study.advice.Question;
import rsabench.study.papers.Papers;
import rsabench.study.papers.Reproduction;
import rsabench.study.suites.Reports;
import rsabench.study.suites.Suites;

/** The plan and the report of each experiment that can be resumed. */
public final class Experiments {
  private Experiments() {}

  public static Experiment<Document> suites(Request request, SetUp setUp) {
    Plan all = Suites.plan(request);
    Plan part = all.part(request.shard(), Profile.named(request.profile()));
    return new PassesExperiment<>(
        request.partOf(all.ids()), part, setUp, Screening.NONE, Experiments::report);
  }

  public static Experiment<Reproduction> papers(Request request, SetUp setUp) {
    List<String> papers = request.suites();
    return new PassesExperiment<>(
        request,
        Papers.plan(papers),
        setUp,
        Screening.NONE,
        results -> new Reproduction(papers, results));
  }

  /** The plan is the adviser's for that question. */
  public static Experiment<Document> advice(
      Request request, Plan plan, Question question, SetUp setUp) {
    return new PassesExperiment<>(
        request,
        Adviser.briefly(plan),
        setUp,
        Adviser.screening(question),
        results -> Adviser.answer(question, List.of(results), true));
  }

  /** A run records the adviser's cases, but not its question. */
  public static Experiment<Document> restOfAdvice(RunRecord record, SetUp setUp) {
    Plan plan =
        Suites.plan(
            record.cases().stream().map(CaseStatus::id).toList(),
            record.request().key(),
            record.request().jdks());
    return new PassesExperiment<>(
        record.request(), Adviser.briefly(plan), setUp, Screening.NONE, Experiments::report);
  }

  private static Document report(ResultSet results) {
    return Reports.of(List.of(Input.of(results)), null);
  }
}
