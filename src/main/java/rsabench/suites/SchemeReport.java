package rsabench.suites;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Curves;
import rsabench.analysis.Findings;
import rsabench.analysis.Lists;
import rsabench.analysis.Readings;
import rsabench.analysis.Statistic;
import rsabench.crypto.Scheme;
import rsabench.document.Block;
import rsabench.document.Column;
import rsabench.document.Figure;
import rsabench.document.Note;
import rsabench.document.Section;
import rsabench.document.Table;

/** The answer of a suite that sets RSA beside its alternatives. */
record SchemeReport(SchemeSuite suite, Results results) {
  private static final String USUAL = "RSA-2048";

  /** A scheme on one provider, and for one size of message if there are several. */
  private record Row(Scheme scheme, CaseResult model) {}

  Findings findings() {
    List<Block> answer = new ArrayList<>();
    suite.sides().forEach(side -> opening(side).map(Note::new).ifPresent(answer::add));
    times().ifPresent(answer::add);
    suite.sides().forEach(side -> answer.addAll(chart(side)));
    return Findings.of(
        List.of(new Section(Suite.ANSWER, answer), sizes(), Suite.whatIsTimed(suite.timed())));
  }

  private Optional<String> opening(SchemeSuite.Step side) {
    Results cases = results.of(side.benchmark());
    return cases
        .fastest()
        .map(
            best ->
                side.title()
                    + " is fastest with "
                    + scheme(best).title()
                    + " on "
                    + Results.provider(best)
                    + ", at "
                    + Results.median(best)
                    + "."
                    + cases
                        .where(Params.ALGORITHM, USUAL)
                        .fastest()
                        .filter(usual -> !usual.equals(best))
                        .map(
                            usual ->
                                " "
                                    + scheme(usual).title()
                                    + " takes "
                                    + Results.times(usual, best, Statistic.MEDIAN)
                                    + " times as long, on "
                                    + Results.provider(usual)
                                    + ".")
                        .orElse(""));
  }

  private Optional<Block> times() {
    List<Row> rows = rows();
    Readings<Row> readings = new Readings<>(rows);
    List<Column> columns =
        new ArrayList<>(
            List.of(
                readings.text("Scheme", row -> row.scheme().title()),
                readings.count("Security", "bits", row -> row.scheme().keys().securityBits())));
    Results.labels(rows.stream().map(Row::model).toList(), Params.PROVIDER).forEach(columns::add);
    if (results.of(suite.sides().get(0).benchmark()).values(Params.MESSAGE_BYTES).size() > 1) {
      columns.add(
          readings.text(
              Params.MESSAGE_BYTES, row -> Params.text(row.model().id(), Params.MESSAGE_BYTES)));
    }
    for (SchemeSuite.Step side : suite.sides()) {
      columns.add(
          readings.time(
              side.title(),
              Statistic.MEDIAN,
              row ->
                  results
                      .of(side.benchmark())
                      .matching(result -> scheme(result).title().equals(row.scheme().title()))
                      .like(row.model())
                      .first()));
    }
    columns.add(
        readings.time(
            "Key generation",
            Statistic.MEDIAN,
            row ->
                results
                    .matching(result -> isKeyGeneration(result) && sameKeys(result, row.model()))
                    .first()));
    return Readings.table("Median time per call", columns.toArray(Column[]::new));
  }

  /** Key generation has a row of its own only where nothing else was measured on its keys. */
  private List<Row> rows() {
    Results uses = results.matching(result -> !isKeyGeneration(result));
    List<Row> rows =
        Stream.concat(
                uses
                    .rows(Params.ALGORITHM, Params.PADDING, Params.PROVIDER, Params.MESSAGE_BYTES)
                    .stream(),
                results
                    .matching(
                        result ->
                            isKeyGeneration(result)
                                && uses.matching(use -> sameKeys(use, result)).all().isEmpty())
                    .all()
                    .stream())
            .map(model -> new Row(scheme(model), model))
            .toList();
    return Lists.grouped(rows, row -> row.scheme().title()).stream().flatMap(List::stream).toList();
  }

  private List<Figure> chart(SchemeSuite.Step side) {
    List<CaseResult> best =
        Lists.grouped(results.of(side.benchmark()).all(), result -> scheme(result).keys().name())
            .stream()
            .flatMap(same -> new Results(same).fastest().stream())
            .toList();
    return new Curves(
            side.title() + ": cost against security",
            "Each algorithm at its fastest provider and padding.",
            "Security against a classical computer (bits)",
            result -> scheme(result).keys().family(),
            result -> scheme(result).keys().securityBits())
        .times(best, Statistic.MEDIAN);
  }

  private Section sizes() {
    Readings<Scheme> schemes =
        new Readings<>(
            Lists.grouped(rows(), row -> row.scheme().keys().name()).stream()
                .map(same -> same.get(0).scheme())
                .toList());
    return Section.of(
        "Size and security",
        Table.of(
            "Bare sizes, without X.509 or DER wrapping",
            schemes.text("Algorithm", scheme -> scheme.keys().name()),
            schemes.count("Security", "bits", scheme -> scheme.keys().securityBits()),
            schemes.count("Public key", "bytes", scheme -> scheme.keys().publicKeyBytes()),
            schemes.count(suite.output(), "bytes", Scheme::outputBytes)),
        new Note(
            "Security is against a classical computer. Only ML-DSA and ML-KEM are meant to"
                + " withstand a quantum one; NIST's categories 2, 3 and 5 are shown as 128, 192 and"
                + " 256 bits."));
  }

  private boolean sameKeys(CaseResult one, CaseResult other) {
    return scheme(one).keys().name().equals(scheme(other).keys().name())
        && Results.provider(one).equals(Results.provider(other));
  }

  private Scheme scheme(CaseResult result) {
    return suite.scheme(result.id()).orElseThrow();
  }

  private static boolean isKeyGeneration(CaseResult result) {
    return result.id().method().equals("keygen");
  }
}
