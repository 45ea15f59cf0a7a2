package rsabench.study.papers;

import static java.util.Objects.requireNonNull;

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
import rsabench.output.document.Block;
import rsabench.output.document.Cell;
import rsabench.output.document.Document;
import rsabench.output.document.Export;
import rsabench.output.document.Note;
import rsabench.output.document.Numbers;
import rsabench.output.document.Paragraph;
import rsabench.output.document.Section;
import rsabench.output.document.Table;
import rsabench.output.document.Warning;
import rsabench.results.BadInputException;
import rsabench.results.CaseId;
import rsabench.results.run.CaseStatus;
import rsabench.results.run.ResultSet;
import rsabench.study.suites.Reports;
import rsabench.study.suites.Suite;

/** The report on some papers, from one input. */
public final class Reproduction {
  private static final List<Note> RULES =
      List.of(
          new Note(
              "Each claim is expressed as one number, with a range in which that number must lie. A"
                  + " claim holds if our whole 95% interval lies in the range, and does not hold if"
                  + " the interval lies outside it. Otherwise it is inconclusive. Where a paper"
                  + " gives a value, the range reaches a factor of "
                  + ClaimRange.ABOUT
                  + " either side of it."),
          new Note(
              "Absolute times depend on the authors' hardware, so only ratios and orderings are"
                  + " judged. A claim that does not hold here may well have held there, on another"
                  + " processor and library."),
          new Note(
              "In the tables, a row named Paper has the published figures, and a row named Here was"
                  + " measured by this run. In a row that names the paper's method, we repeat the"
                  + " authors' own warm-up and number of calls in a single JVM. Our method warms"
                  + " the code up first, and measures related cases in turns. Claims rest on the"
                  + " rows of our method, unless they say otherwise."));
  private static final Note BY_ROUND =
      new Note(
          "Where the figures in the rows give another number than the claim, that is because the"
              + " claim's ratio is taken within each round of turns, which cancels changes in the"
              + " machine's speed, or because the claim uses another statistic than the table, as"
              + " stated.");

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
      if (!input.asked().contains(paper.name())
          && evidence.values().stream().allMatch(each -> Double.isNaN(each.measured().value()))) {
        throw new BadInputException(
            input.name()
                + " holds no results for "
                + paper.name()
                + ". Measure them with: reproduce "
                + paper.name());
      }
      Map<String, ClaimEvidence> tabled = paper.evidence(paper.asTabled(measured));
      for (Claim claim : paper.files().claims()) {
        claims.add(
            new ClaimResult(
                paper,
                claim,
                requireNonNull(evidence.get(claim.number())),
                requireNonNull(tabled.get(claim.number())).measured().value()));
      }
    }
  }

  public Document report() {
    List<Section> sections = new ArrayList<>(List.of(overview()));
    papers.forEach(paper -> sections.addAll(sections(paper)));
    String title =
        papers.size() == 1
            ? papers.get(0).files().title() + ", measured again"
            : Numbers.counted(papers.size(), "paper") + ", measured again";
    // A published protocol is meant to be cold and short: no need to warn of that.
    Document report =
        Report.of(
            title,
            List.of(source),
            results.matching(result -> !Protocol.isPublished(result.id())),
            List.of(
                new ReportPart(
                    sections,
                    List.of(),
                    papers.stream().flatMap(paper -> otherJava(paper).stream()).toList())));
    return new Document(
        title,
        report.sections(),
        report.warnings(),
        () -> {
          Export cases = Reports.of(List.of(source), null).export().get();
          Map<String, Object> extras = new HashMap<>(cases.extras());
          extras.put("claims", claims.stream().map(ClaimResult::fields).toList());
          return new Export(cases.name(), cases.records(), extras);
        });
  }

  /** Only for its export, which is {@code claims.csv}. */
  public Document claims() {
    return new Document(
        "Claims",
        List.of(),
        List.of(),
        () -> new Export("claims", claims.stream().map(ClaimResult::fields).toList(), Map.of()));
  }

  private Section overview() {
    Table table =
        TableBuilder.of("Claims, by verdict", papers)
            .text("Paper", paper -> paper.files().title())
            .count("Hold", "", paper -> count(paper, ClaimRange.Verdict.HOLDS))
            .count("Do not hold", "", paper -> count(paper, ClaimRange.Verdict.FAILS))
            .count("Inconclusive", "", paper -> count(paper, ClaimRange.Verdict.INCONCLUSIVE))
            .count("Not testable here", "", paper -> count(paper, ClaimRange.Verdict.NOT_TESTABLE))
            .build();
    return Section.of(Suite.ANSWER, List.of(table), RULES);
  }

  private List<Section> sections(Paper paper) {
    PaperFiles files = paper.files();
    Table table =
        TableBuilder.of("Claims", claimsOf(paper).toList())
            .text("No.", each -> each.claim().number())
            .text("Claim, and the number that tests it", each -> each.claim().statement())
            .cells("Published", "", each -> Cell.printed(each.claim().published()))
            .cells("Measured here", "", each -> PaperResults.cell(each.evidence().measured()))
            .text("Holds if", each -> each.claim().rule().text())
            .cells("Verdict", "", each -> Cell.verdict(each.verdict().label, each.verdict().tone))
            .build();
    Table basis =
        TableBuilder.of("What each claim rests on", claimsOf(paper).toList())
            .text("No.", each -> each.claim().number())
            .measured("Measured here", "", each -> each.evidence().measured().value())
            .text(
                "Where to find it, in the rows named Here. Tables are numbered as in the paper",
                ClaimResult::basis)
            .build();
    List<Block> judged =
        new ArrayList<>(List.of(new Paragraph.Citation(files.citation(), files.bibtex())));
    otherJava(paper).forEach(warning -> judged.add(new Note(warning.text())));
    judged.add(table);
    Lists.grouped(
            claimsOf(paper).filter(each -> !each.reason().isEmpty()).toList(), ClaimResult::reason)
        .forEach(same -> judged.add(untestable(same)));
    judged.addAll(List.of(basis, BY_ROUND));
    return List.of(
        new Section(files.title() + ": claims", credited(paper, judged)),
        new Section(
            files.title() + ": tables and figures",
            credited(paper, paper.tablesAndFigures(measured))),
        Section.ofNotes(
            files.title() + ": where its text and tables disagree",
            files.paragraphs("disagreements")),
        Section.ofNotes(files.title() + ": what differs here", files.paragraphs("differences")));
  }

  private static Note untestable(List<ClaimResult> same) {
    return new Note(
        (same.size() == 1 ? "Claim " : "Claims ")
            + same.stream().map(each -> each.claim().number()).collect(Collectors.joining(", "))
            + " cannot be tested here, because "
            + same.get(0).reason()
            + ".");
  }

  private static List<Block> credited(Paper paper, List<Block> blocks) {
    return blocks.stream()
        .map(
            block ->
                block instanceof Table table
                    ? TableBuilder.renamed(
                        table,
                        paper.name() + " " + table.title(),
                        paper.files().credited(table.title()))
                    : block)
        .toList();
  }

  private List<Warning> otherJava(Paper paper) {
    List<String> ours =
        results.stream()
            .flatMap(each -> each.measurement().setting("jdkVersion").stream())
            .distinct()
            .toList();
    return paper.java().stream()
        .boxed()
        .flatMap(
            theirs ->
                ours.stream()
                    .filter(version -> !version.matches(theirs + "(\\D.*)?"))
                    .map(
                        version ->
                            Warning.Kind.OTHER_JAVA.with(paper.files().title(), theirs, version)))
        .toList();
  }

  private Stream<ClaimResult> claimsOf(Paper paper) {
    return claims.stream().filter(each -> each.paper().equals(paper));
  }

  private long count(Paper paper, ClaimRange.Verdict verdict) {
    return claimsOf(paper).filter(each -> each.verdict() == verdict).count();
  }
}
