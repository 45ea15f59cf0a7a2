package rsabench.study.suites;

import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Operation.KEYGEN;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.DIGEST;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PADDING;
import static rsabench.catalog.Param.PROVIDER;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Section;
import rsabench.output.document.Table;

/** The answer of a suite that sets RSA beside its alternatives. */
record SchemeReport(SchemeSuite.Purpose purpose, CaseSet cases) {
  private static final String USUAL = "RSA-2048";

  private static final Note BY_ROUND =
      new Note(
          "Where two schemes were measured in turns, their ratio is taken within each round, which"
              + " cancels changes in the machine's speed. On a noisy machine it can differ a good"
              + " deal from one median below divided by another, and it is the surer figure.");

  ReportPart build() {
    Benchmark first = purpose.sides().get(0);
    Benchmark second = purpose.sides().get(1);
    return ReportPart.of(
        Section.of(
            Suite.ANSWER,
            Note.of(opening(first)),
            Note.of(opening(second)),
            List.of(BY_ROUND),
            times(),
            chart(first),
            chart(second)),
        sizes(),
        purpose.timed());
  }

  private Optional<String> opening(Benchmark side) {
    return cases
        .of(side)
        .fastest()
        .map(
            best ->
                side.title()
                    + " is fastest with "
                    + title(best)
                    + " on "
                    + best.provider()
                    + ", at "
                    + best.phrase(MEDIAN)
                    + cases.of(side).tiesWith(best, each -> title(each) + " on " + each.provider())
                    + "."
                    + cases
                        .of(side)
                        .where(ALGORITHM, USUAL)
                        .fastest()
                        .filter(usual -> !usual.equals(best))
                        .map(
                            usual ->
                                " "
                                    + title(usual)
                                    + " takes "
                                    + usual.phraseOver(best, MEDIAN)
                                    + " times as long, on "
                                    + usual.provider()
                                    + ".")
                        .orElse(""));
  }

  private List<Table> times() {
    return TableBuilder.of("Median time per call", rows())
        .text("Scheme", this::title)
        .count("Security", "bits", row -> keys(row).securityBits())
        .text(PROVIDER.label(), row -> row.provider())
        .text(MESSAGE_BYTES.label(), row -> row.get(MESSAGE_BYTES))
        .onlyIf(cases.of(purpose.sides().get(0)).values(MESSAGE_BYTES).size() > 1)
        .each(
            purpose.sides(),
            (table, side) ->
                table.time(
                    side.title(),
                    MEDIAN,
                    row -> cases.of(side).where(this::title, title(row)).like(row).first()))
        .time(
            "Key generation",
            MEDIAN,
            row -> onKeysOf(row).matching(SchemeReport::isKeyGeneration).first())
        .buildKnown();
  }

  /** Key generation has a row of its own only where nothing else was measured on its keys. */
  private List<CaseResult> rows() {
    List<CaseResult> rows =
        new ArrayList<>(
            cases
                .matching(result -> !isKeyGeneration(result))
                .distinct(ALGORITHM, PADDING, PROVIDER, MESSAGE_BYTES));
    rows.addAll(
        cases
            .matching(result -> onKeysOf(result).stream().allMatch(SchemeReport::isKeyGeneration))
            .all());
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
        .build(
            side.title() + ": cost against security",
            "Each algorithm is shown with its fastest provider and padding.");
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
        new Note(
            "Security is against a classical computer. Only these are meant to withstand a quantum"
                + " one: "
                + String.join(", ", Schemes.postQuantumFamilies())
                + ". NIST's categories 1 and 2 are shown as 128 bits, 3 as 192 and 5 as 256."));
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

  private static boolean isKeyGeneration(CaseResult result) {
    return Operation.of(result.id()) == KEYGEN;
  }
}
