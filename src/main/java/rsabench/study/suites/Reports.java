package rsabench.study.suites;

import static java.util.Comparator.comparing;
import static rsabench.catalog.Param.JAVA;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.RatioReference;
import rsabench.analysis.report.GenericReport;
import rsabench.analysis.report.JdkComparison;
import rsabench.analysis.report.PanelTables;
import rsabench.analysis.report.Report;
import rsabench.analysis.report.ReportPart;
import rsabench.output.document.Document;
import rsabench.output.document.Section;
import rsabench.output.document.Texts;
import rsabench.output.document.Warning;
import rsabench.results.run.ResultSet;

/**
 * The report on any inputs: a suite's own answer where it has one, and a general one on the rest.
 */
public final class Reports {
  private Reports() {}

  public static Document of(List<Input> inputs, @Nullable RatioReference reference) {
    List<String> jdks = inputs.size() == 1 ? inputs.get(0).results().jdks() : List.of();
    List<RatioReference> references = new ArrayList<>(Stream.ofNullable(reference).toList());
    if (!jdks.isEmpty()) {
      references.add(new RatioReference(JAVA.label(), jdks.get(0)));
    }
    CaseSet cases = new CaseSet(inputs.stream().flatMap(input -> input.cases().stream()).toList());
    List<ReportPart> parts = new ArrayList<>();
    List<String> questions = new ArrayList<>();
    Set<CaseResult> covered = new HashSet<>();
    // Several inputs ask another question: how they compare.
    for (Suite suite : inputs.size() == 1 ? inOrder(inputs.get(0).results()) : List.<Suite>of()) {
      CaseSet own = coveredBy(suite, cases);
      // Suites share cases, and one that has nothing new to show stays silent.
      if (covered.addAll(own.all())) {
        parts.add(jdks.isEmpty() ? suite.report(own, references) : answers(suite, own, jdks));
        questions.add(suite.question());
      }
    }
    if (questions.size() > 1 && jdks.isEmpty()) {
      for (int i = 0; i < questions.size(); i++) {
        parts.set(i, parts.get(i).openingWith(questions.get(i)));
      }
    }
    for (int i = 1; i < jdks.size(); i++) {
      parts.add(i - 1, ReportPart.of(new JdkComparison(cases, jdks.get(0), jdks.get(i)).section()));
    }
    Set<CaseResult> untabled = new HashSet<>(covered);
    ReportPart.panels(parts).forEach(panel -> panel.cases().all().forEach(untabled::remove));
    List<CaseResult> rest = cases.matching(untabled::contains).all();
    parts.add(GenericReport.statistics(rest, references, PanelTables::statistics));
    parts.add(
        GenericReport.of(cases.matching(r -> !covered.contains(r)).all(), references)
            .withSecond(across(cases)));
    if (reference != null) {
      Report.requireUsable(reference, parts);
    }
    return Report.of(title(inputs, questions), inputs, cases, parts);
  }

  private static CaseSet coveredBy(Suite suite, CaseSet cases) {
    return cases.matching(r -> r.isTime() && r.id().threads() == 1 && suite.covers(r.id()));
  }

  private static List<Section> across(CaseSet cases) {
    boolean inputs = cases.groupBy(CaseResult::source).size() > 1;
    List<Section> sections = new ArrayList<>();
    for (Suite suite : Suites.ALL) {
      Map<String, CaseSet> each = new LinkedHashMap<>();
      for (CaseSet own : coveredBy(suite, cases).groupBy(r -> List.of(r.source(), r.get(JAVA)))) {
        String jdk = JAVA.isIn(own.any().id()) ? " JDK " + own.any().get(JAVA) : "";
        each.put(((inputs ? own.any().source() : "") + jdk).strip(), own);
      }
      if (each.size() > (inputs ? 0 : 1)) {
        sections.addAll(suite.across(each));
      }
    }
    return sections;
  }

  private static String title(List<Input> inputs, List<String> questions) {
    String labels = Texts.firstFew(inputs.stream().map(Input::label).toList(), " / ");
    return questions.size() == 1 ? questions.get(0) : "Benchmark results: " + labels;
  }

  /** A suite's opening section for each JDK. */
  private static ReportPart answers(Suite suite, CaseSet own, List<String> jdks) {
    List<Section> sections = new ArrayList<>();
    List<Warning> warnings = new ArrayList<>();
    for (String jdk : jdks.stream().filter(own.values(JAVA)::contains).toList()) {
      ReportPart part = suite.report(own.where(JAVA, jdk), List.of());
      sections.add(part.openingWith(suite.question() + " on JDK " + jdk).sections().get(0));
      warnings.addAll(part.warnings());
    }
    return new ReportPart(sections, List.of(), warnings.stream().distinct().toList());
  }

  /** Those that the run asked for come first. */
  private static List<Suite> inOrder(ResultSet results) {
    List<String> names = new ArrayList<>(results.asked());
    Suites.ALL.forEach(suite -> names.add(suite.name()));
    return Suites.ALL.stream().sorted(comparing(suite -> names.indexOf(suite.name()))).toList();
  }
}
