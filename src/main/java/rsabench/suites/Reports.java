package rsabench.suites;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.Baseline;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Findings;
import rsabench.analysis.Report;
import rsabench.analysis.Source;
import rsabench.analysis.Survey;
import rsabench.document.Document;
import rsabench.document.Texts;

/** The report on any inputs: a suite's own answer where it has one, and a survey of the rest. */
public final class Reports {
  private Reports() {}

  public static Document of(List<Source> sources, @Nullable Baseline baseline) {
    List<Baseline> baselines = Stream.ofNullable(baseline).toList();
    List<CaseResult> results =
        sources.stream()
            .flatMap(source -> source.cases(Suites::hasIndependentShots).stream())
            .toList();
    List<Findings> findings = new ArrayList<>();
    List<String> questions = new ArrayList<>();
    List<CaseResult> rest = results;
    // Several inputs ask another question: how they compare.
    for (Suite suite : sources.size() == 1 ? Suites.ALL : List.<Suite>of()) {
      Map<Boolean, List<CaseResult>> covered =
          rest.stream().collect(Collectors.partitioningBy(r -> r.isTime() && suite.covers(r.id())));
      List<CaseResult> own = requireNonNull(covered.get(true));
      if (!own.isEmpty()) {
        findings.add(suite.report(own, baselines));
        questions.add(suite.question());
      }
      rest = requireNonNull(covered.get(false));
    }
    findings.add(Survey.of(rest, baselines));
    baselines.forEach(chosen -> Report.requireUsable(chosen, findings));
    String title =
        questions.size() == 1
            ? questions.get(0)
            : "Benchmark results: "
                + Texts.firstFew(sources.stream().map(Source::label).toList(), " / ");
    return Report.of(title, sources, results, findings);
  }
}
