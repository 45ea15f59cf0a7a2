package rsabench.suites;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
import rsabench.results.ResultSet;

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
    Set<CaseResult> covered = new HashSet<>();
    // Several inputs ask another question: how they compare.
    for (Suite suite : sources.size() == 1 ? inOrder(sources.get(0).results()) : List.<Suite>of()) {
      List<CaseResult> own =
          results.stream()
              .filter(r -> r.isTime() && r.id().threads() == 1 && suite.covers(r.id()))
              .toList();
      // Suites share cases, and one that has nothing new to show stays silent.
      if (covered.addAll(own)) {
        findings.add(suite.report(own, baselines));
        questions.add(suite.question());
      }
    }
    if (questions.size() > 1) {
      for (int i = 0; i < questions.size(); i++) {
        findings.set(i, findings.get(i).openingWith(questions.get(i)));
      }
    }
    Set<CaseResult> tabled =
        findings.stream()
            .flatMap(each -> each.panels().stream())
            .flatMap(panel -> panel.results().stream())
            .collect(Collectors.toSet());
    findings.add(
        Survey.statistics(
            results.stream().filter(r -> covered.contains(r) && !tabled.contains(r)).toList(),
            baselines));
    findings.add(Survey.of(results.stream().filter(r -> !covered.contains(r)).toList(), baselines));
    baselines.forEach(chosen -> Report.requireUsable(chosen, findings));
    String title =
        questions.size() == 1
            ? questions.get(0)
            : "Benchmark results: "
                + Texts.firstFew(sources.stream().map(Source::label).toList(), " / ");
    return Report.of(title, sources, results, findings);
  }

  /** Those that the run asked for come first. */
  private static List<Suite> inOrder(ResultSet results) {

    return Stream.concat(
            results.asked().stream()
                .flatMap(name -> Suites.ALL.stream().filter(suite -> suite.name().equals(name))),
            Suites.ALL.stream())
        .distinct()
        .toList();
  }
}
