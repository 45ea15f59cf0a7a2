package rsabench.study.suites;

import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Operation.KEYGEN;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PADDING;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.Lists;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.ReportPart;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Operation;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.Schemes;
import rsabench.output.document.Block;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Section;
import rsabench.output.document.Table;

/** The answer of a suite that sets RSA beside its alternatives. */
record SchemeReport(SchemeSuite.Purpose purpose, CaseSet cases) {
  private static final String USUAL = "RSA-2048";
  private static final Predicate<CaseResult> KEY_GENERATION = r -> Operation.of(r.id()) == KEYGEN;

  ReportPart build() {
    List<Block> answer = new ArrayList<>();
    purpose.sides().forEach(side -> answer.addAll(opening(side)));
    answer.add(new Note(say("suites/scheme-by-round")));
    answer.addAll(times());
    purpose.sides().forEach(side -> answer.addAll(chart(side)));
    Section timed = Suite.whatIsTimed(purpose.timed().toArray(String[]::new));
    return ReportPart.of(new Section(Suite.ANSWER, answer), sizes(), timed);
  }

  private List<Note> opening(Benchmark side) {
    CaseSet own = cases.of(side);
    if (own.isEmpty()) {
      return List.of();
    }
    CaseResult best = own.fastest().orElseThrow();
    String time = best.phrase(MEDIAN);
    String ties = own.tiesWith(best, each -> title(each) + " on " + each.provider());
    String text =
        say("suites/scheme-fastest", side.title(), title(best), best.provider(), time, ties);
    CaseResult usual = own.where(ALGORITHM, USUAL).fastest().orElse(best);
    if (!usual.equals(best)) {
      String ratio = usual.phraseOver(best, MEDIAN);
      text += " " + say("suites/scheme-usual", title(usual), ratio, usual.provider());
    }
    return List.of(new Note(text));
  }

  private List<Table> times() {
    return TableBuilder.of("Median time per call", rows())
        .text("Scheme", this::title)
        .count("Security", "bits", row -> keys(row).securityBits())
        .text(PROVIDER.label(), row -> row.provider())
        .text(MESSAGE_BYTES.label(), row -> row.get(MESSAGE_BYTES))
        .onlyIf(cases.of(purpose.sides().get(0)).values(MESSAGE_BYTES).size() > 1)
        .each(purpose.sides(), (table, side) -> table.time(side.title(), MEDIAN, sameScheme(side)))
        .time("Key generation", MEDIAN, row -> onKeysOf(row).matching(KEY_GENERATION).first())
        .buildKnown();
  }

  private TableBuilder.Finder<CaseResult> sameScheme(Benchmark side) {
    return row -> cases.of(side).where(this::title, title(row)).like(row).first();
  }

  /** Key generation has a row of its own only where nothing else was measured on its keys. */
  private List<CaseResult> rows() {
    CaseSet sides = cases.matching(KEY_GENERATION.negate());
    List<CaseResult> rows =
        new ArrayList<>(sides.distinct(ALGORITHM, PADDING, PROVIDER, MESSAGE_BYTES));
    rows.addAll(cases.matching(result -> onKeysOf(result).stream().allMatch(KEY_GENERATION)).all());
    return Lists.adjacent(rows, this::title);
  }

  private List<Figure> chart(Benchmark side) {
    List<CaseResult> best =
        cases.of(side).groupBy(result -> keys(result).name()).stream()
            .flatMap(same -> same.fastest().stream())
            .toList();
    return ChartBuilder.times(
            best,
            MEDIAN,
            result -> keys(result).family(),
            "Security against a classical computer (bits)",
            result -> keys(result).securityBits())
        .build(side.title() + ": cost against security", say("suites/scheme-chart"));
  }

  private Section sizes() {
    List<Scheme> schemes =
        new CaseSet(rows())
            .groupBy(row -> keys(row).name()).stream().map(same -> scheme(same.any())).toList();
    return Section.of(
        "Size and security",
        TableBuilder.of("Sizes, without X.509 or DER wrapping", schemes)
            .text("Algorithm", scheme -> scheme.keys().name())
            .count("Security", "bits", scheme -> scheme.keys().securityBits())
            .count("Public key", "bytes", scheme -> scheme.keys().publicKeyBytes())
            .count(purpose.output(), "bytes", Scheme::outputBytes)
            .build(),
        new Note(say("suites/scheme-security", String.join(", ", Schemes.postQuantumFamilies()))));
  }

  private CaseSet onKeysOf(CaseResult model) {
    return cases
        .where(PROVIDER, model.get(PROVIDER))
        .where(result -> keys(result).name(), keys(model).name());
  }

  private String title(CaseResult result) {
    return scheme(result).title() + (DIGEST.isIn(result.id()) ? " with " + result.get(DIGEST) : "");
  }

  private KeyKind keys(CaseResult result) {
    return scheme(result).keys();
  }

  private Scheme scheme(CaseResult result) {
    return purpose.scheme(result.id()).orElseThrow();
  }
}
