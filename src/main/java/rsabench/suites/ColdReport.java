package rsabench.suites;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rsabench.analysis.CaseResult;
import rsabench.analysis.Curves;
import rsabench.analysis.Findings;
import rsabench.analysis.Readings;
import rsabench.analysis.Statistic;
import rsabench.document.Block;
import rsabench.document.Figure;
import rsabench.document.Note;
import rsabench.document.Section;

/** The answer of the {@code cold} suite. */
record ColdReport(Results results) {
  private static final Statistic MEDIAN = Statistic.MEDIAN;
  private static final List<String> LABELS = List.of(Params.PROVIDER, Params.BITS);

  Findings findings() {
    List<CaseResult> rows = results.rows(Params.PROVIDER, Params.BITS);
    Readings<CaseResult> readings = new Readings<>(rows);
    List<Block> answer = new ArrayList<>();
    String opening =
        Stream.of(firstCall(), imports())
            .flatMap(Optional::stream)
            .collect(Collectors.joining(" "));
    if (!opening.isEmpty()) {
      answer.add(new Note(opening));
    }
    Results.table(
            "Paid once: median time",
            rows,
            LABELS,
            readings.time("First signature in a JVM", MEDIAN, once(ColdSuite.FIRST_CALL)),
            readings.time("Importing a public key", MEDIAN, once(ColdSuite.IMPORT_PUBLIC)),
            readings.time("Importing a private key", MEDIAN, once(ColdSuite.IMPORT_PRIVATE)))
        .ifPresent(answer::add);
    Results.table(
            "Paid at every call: median time on a reused object, and times as long otherwise",
            rows,
            LABELS,
            readings.time("Sign", MEDIAN, used(ColdSuite.SIGN, ColdSuite.REUSED)),
            readings.ratio(
                "Sign on a new object",
                MEDIAN,
                used(ColdSuite.SIGN, ColdSuite.FRESH),
                used(ColdSuite.SIGN, ColdSuite.REUSED)),
            readings.ratio(
                "Sign without CRT",
                MEDIAN,
                used(ColdSuite.SIGN, ColdSuite.NO_CRT),
                used(ColdSuite.SIGN, ColdSuite.REUSED)),
            readings.time("Verify", MEDIAN, used(ColdSuite.VERIFY, ColdSuite.REUSED)),
            readings.ratio(
                "Verify on a new object",
                MEDIAN,
                used(ColdSuite.VERIFY, ColdSuite.FRESH),
                used(ColdSuite.VERIFY, ColdSuite.REUSED)))
        .ifPresent(answer::add);
    answer.addAll(chart("First signature in a JVM", ColdSuite.FIRST_CALL));
    answer.addAll(chart("Importing an unseen public key", ColdSuite.IMPORT_PUBLIC));
    return Findings.of(
        List.of(
            new Section(Suite.ANSWER, answer),
            Suite.whatIsTimed(
                List.of(
                    "The first signature runs from loading the provider, through importing the key,"
                        + " to the end of one PSS signature, once in each of several JVMs. Starting"
                        + " the JVM is not part of it.",
                    "An import decodes X.509 or PKCS#8 bytes with warm code, on a key that the JVM"
                        + " has never seen. Work that a provider puts off until the key's first use"
                        + " is not part of it.",
                    "A new object means getInstance, setParameter and init at each call, with a key"
                        + " that is already imported. A key without CRT is a modulus and an"
                        + " exponent alone."))));
  }

  private Optional<String> firstCall() {
    return results
        .of(ColdSuite.FIRST_CALL)
        .first()
        .map(
            first ->
                "A new JVM's first signature takes "
                    + Results.median(first)
                    + " on "
                    + place(first)
                    + used(ColdSuite.SIGN, ColdSuite.REUSED)
                        .apply(first)
                        .map(
                            warm ->
                                ", " + Results.times(first, warm, MEDIAN) + " times a warm one.")
                        .orElse("."));
  }

  private Optional<String> imports() {
    Results imports = results.of(ColdSuite.IMPORT_PUBLIC);
    return imports
        .first()
        .map(any -> imports.like(any, Params.PROVIDER))
        .map(
            same ->
                "Importing an unseen public key of "
                    + same.values(Params.BITS).get(0)
                    + " bits takes "
                    + same.all().stream()
                        .map(each -> Results.median(each) + " on " + Results.provider(each))
                        .collect(Collectors.joining(", "))
                    + ".");
  }

  private List<Figure> chart(String title, String benchmark) {
    return new Curves(
            title,
            "The median, by key size.",
            "Key size (bits)",
            Results::provider,
            result -> Params.number(result.id(), Params.BITS))
        .times(results.of(benchmark).all(), MEDIAN);
  }

  private Readings.Finder<CaseResult> once(String benchmark) {
    return row -> results.of(benchmark).like(row).first();
  }

  private Readings.Finder<CaseResult> used(String benchmark, String usage) {
    return row ->
        results.of(benchmark).where(ColdSuite.USAGE, usage).like(row, ColdSuite.USAGE).first();
  }

  private static String place(CaseResult result) {
    return Results.provider(result) + " at " + Params.text(result.id(), Params.BITS) + " bits";
  }
}
