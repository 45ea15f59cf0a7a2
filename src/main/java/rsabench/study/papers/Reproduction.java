package rsabench.study.papers;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static rsabench.results.BadInputException.refusal;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.Input;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.Report;
import rsabench.analysis.report.ReportPart;
import rsabench.output.document.Cell;
import rsabench.output.document.Document;
import rsabench.output.document.Export;
import rsabench.output.document.Note;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Warning;
import rsabench.results.CaseId;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.ResultSet;
import rsabench.study.suites.Reports;
import rsabench.study.suites.Suite;

/** The report on some papers, from one input. */
public final class Reproduction {
  private final Input source;
  private final List<Paper> papers;
  private final CaseSet results;
  private final PaperResults measured;
  private final List<ClaimResult> claims = new ArrayList<>();

  /** Refuses an input that has no case of one of the papers, and ignores the cases of others. */
  public Reproduction(List<String> names, ResultSet input) {
    Set<CaseId> own =
        Papers.plan(names).statuses().stream().map(CaseStatus::id).collect(Collectors.toSet());
    source = Input.of(input.only(own::contains));
    papers = Papers.named(names);
    results = source.cases();
    measured = new PaperResults(results, input.statuses());
    for (Paper paper : papers) {
      Map<String, ClaimEvidence> evidence = paper.evidence(measured);
      if (!input.asked().contains(paper.name)
          && evidence.values().stream().allMatch(each -> Double.isNaN(each.measured().value()))) {
        throw refusal("papers/no-results", input.name(), paper.name);
      }
      Map<String, ClaimEvidence> tabled = paper.evidence(paper.asTabled(measured));
      for (Claim claim : paper.claims()) {
        ClaimEvidence found = requireNonNull(evidence.get(claim.number()));
        double fromRows = requireNonNull(tabled.get(claim.number())).measured().value();
        claims.add(new ClaimResult(paper, claim, found, fromRows));
      }
    }
  }

  public Document report() {
    List<Section> sections = new ArrayList<>(List.of(overview()));
    papers.forEach(paper -> sections.addAll(sections(paper)));
    String subject = papers.size() == 1 ? papers.get(0).title() : papers.size() + " papers";
    String title = subject + ", measured again";
    List<Warning> warnings = papers.stream().flatMap(paper -> otherJava(paper).stream()).toList();
    List<ReportPart> parts = List.of(new ReportPart(sections, List.of(), warnings));
    // A published protocol is meant to be cold and short: no need to warn of that.
    CaseSet ours = results.matching(result -> !Protocol.isPublished(result.id()));
    Document report = Report.of(title, List.of(source), ours, parts);
    return new Document(title, report.sections(), report.warnings(), this::export);
  }

  /** Only for its export, which is {@code claims.csv}. */
  public Document claims() {
    Export export = new Export("claims", fields(), Map.of());
    return new Document("Claims", List.of(), List.of(), () -> export);
  }

  /** Only for its export, which is {@code published.csv}. */
  public Document published() {
    return new Document(
        "Published", List.of(), List.of(), () -> new Export("published", pairs(), Map.of()));
  }

  private List<?> pairs() {
    return papers.stream().flatMap(paper -> tablesAndFigures(paper).published().stream()).toList();
  }

  private PaperSection tablesAndFigures(Paper paper) {
    PaperSection shown = new PaperSection(paper);
    paper.addTablesAndFigures(measured, shown);
    return shown;
  }

  private List<?> fields() {
    return claims.stream().map(ClaimResult::fields).toList();
  }

  private Export export() {
    Export cases = Reports.of(List.of(source), null).export().get();
    Map<String, Object> extras = new HashMap<>(cases.extras());
    extras.put("claims", fields());
    extras.put("published", pairs());
    return new Export(cases.name(), cases.records(), extras);
  }

  private Section overview() {
    Table table =
        TableBuilder.of("Claims, by verdict", papers)
            .text("Paper", paper -> paper.title())
            .count("Hold", "", paper -> count(paper, ClaimRange.Verdict.HOLDS))
            .count("Do not hold", "", paper -> count(paper, ClaimRange.Verdict.FAILS))
            .count("Inconclusive", "", paper -> count(paper, ClaimRange.Verdict.INCONCLUSIVE))
            .count("Not testable here", "", paper -> count(paper, ClaimRange.Verdict.NOT_TESTABLE))
            .build();
    return Section.of(
        Suite.ANSWER,
        table,
        new Note(say("papers/rules", ClaimRange.ABOUT)),
        new Note(say("papers/only-ratios")),
        new Note(say("papers/rows")));
  }

  private List<Section> sections(Paper paper) {
    List<ClaimResult> own = claimsOf(paper).toList();
    Table table =
        TableBuilder.of("Claims", own)
            .text("No.", each -> each.claim().number())
            .text("Claim, and the number that tests it", each -> each.claim().statement())
            .cells("Published", "", each -> Cell.printed(each.claim().published()))
            .cells("Measured here", "", each -> PaperResults.cell(each.evidence().measured()))
            .text("Holds if", each -> each.claim().rule().text())
            .cells("Verdict", "", each -> Cell.verdict(each.verdict().label, each.verdict().tone))
            .build();
    Table basis =
        TableBuilder.of("What each claim rests on", own)
            .text("No.", each -> each.claim().number())
            .measured("Measured here", "", each -> each.evidence().measured().value())
            .text(say("papers/basis-heading"), ClaimResult::basis)
            .build();
    PaperSection judged = new PaperSection(paper);
    judged.add(paper.citation());
    otherJava(paper).forEach(warning -> judged.add(new Note(warning.text())));
    judged.table(table);
    for (List<ClaimResult> same : Lists.grouped(own, ClaimResult::reason)) {
      String numbers = same.stream().map(each -> each.claim().number()).collect(joining(", "));
      String reason = same.get(0).reason();
      if (!reason.isEmpty()) {
        judged.add(new Note(say("papers/untestable", same.size() > 1, numbers, reason)));
      }
    }
    judged.table(basis);
    judged.add(new Note(say("papers/by-round")));
    return List.of(
        judged.build("claims"),
        tablesAndFigures(paper).build("tables and figures"),
        Section.ofNotes(
            paper.title() + ": where its text and tables disagree",
            paper.paragraphs("disagreements")),
        Section.ofNotes(paper.title() + ": what differs here", paper.paragraphs("differences")));
  }

  private List<Warning> otherJava(Paper paper) {
    if (paper.java().isEmpty()) {
      return List.of();
    }
    int theirs = paper.java().getAsInt();
    return results.stream()
        .flatMap(each -> each.measurement().setting("jdkVersion").stream())
        .distinct()
        .filter(ours -> !ours.matches(theirs + "(\\D.*)?"))
        .map(ours -> Warning.Kind.OTHER_JAVA.with(paper.title(), theirs, ours))
        .toList();
  }

  private Stream<ClaimResult> claimsOf(Paper paper) {
    return claims.stream().filter(each -> each.paper().equals(paper));
  }

  private long count(Paper paper, ClaimRange.Verdict verdict) {
    return claimsOf(paper).filter(each -> each.verdict() == verdict).count();
  }
}
