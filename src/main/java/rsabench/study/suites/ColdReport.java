package rsabench.study.suites;

import static rsabench.analysis.cases.Statistic.MEDIAN;
import static rsabench.catalog.Benchmark.FIRST_CALL;
import static rsabench.catalog.Benchmark.IMPORT_PRIVATE;
import static rsabench.catalog.Benchmark.IMPORT_PUBLIC;
import static rsabench.catalog.Benchmark.USAGE_SIGN;
import static rsabench.catalog.Benchmark.USAGE_VERIFY;
import static rsabench.catalog.Param.BITS;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.catalog.Param.USAGE;
import static rsabench.study.suites.ColdSuite.FRESH;
import static rsabench.study.suites.ColdSuite.NO_CRT;
import static rsabench.study.suites.ColdSuite.REUSED;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import rsabench.analysis.cases.CaseResult;
import rsabench.analysis.cases.CaseSet;
import rsabench.analysis.cases.ChartBuilder;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.report.ReportPart;
import rsabench.catalog.Benchmark;
import rsabench.output.document.Figure;
import rsabench.output.document.Note;
import rsabench.output.document.Section;
import rsabench.output.document.Table;

/** The answer of the {@code cold} suite. */
record ColdReport(CaseSet cases) {
  ReportPart build() {
    Section answer =
        Section.of(
            Suite.ANSWER,
            Note.of(firstCall(), imports()),
            paidOnce(),
            paidAtEveryCall(),
            chart(FIRST_CALL.title(), FIRST_CALL),
            chart("Importing an unseen public key", IMPORT_PUBLIC));
    Note none =
        new Note(
            "The other usages are compared with a reused object, which this run did not measure."
                + " Add reused to --param usage.");
    return ReportPart.of(
        answer.blocks().isEmpty() ? Section.of(Suite.ANSWER, none) : answer,
        Suite.whatIsTimed(
            "The first signature runs from loading the provider, through importing the key, to the"
                + " end of one PSS signature, once in each of several JVMs. Starting the JVM is not"
                + " part of it.",
            "An import decodes X.509 or PKCS#8 bytes with warm code, on a key that the JVM has"
                + " never seen. Work that a provider puts off until the key's first use is not part"
                + " of it.",
            "A new object means getInstance, setParameter and init at each call, with a key that is"
                + " already imported. A key without CRT has only a modulus and an exponent, so it"
                + " cannot use the faster arithmetic of the Chinese remainder theorem."));
  }

  private Optional<String> firstCall() {
    return cases
        .of(FIRST_CALL)
        .first()
        .map(
            first ->
                "A new JVM's first signature takes "
                    + first.phrase(MEDIAN)
                    + " on "
                    + first.provider()
                    + " at "
                    + first.get(BITS)
                    + " bits"
                    + used(USAGE_SIGN, REUSED)
                        .apply(first)
                        .map(
                            warm ->
                                ", "
                                    + first.phraseOver(warm, MEDIAN)
                                    + " times as long as a signature after warm-up.")
                        .orElse("."));
  }

  private Optional<String> imports() {
    CaseSet imports = cases.of(IMPORT_PUBLIC);
    return imports
        .first()
        .map(
            any ->
                "Importing an unseen public key of "
                    + any.get(BITS)
                    + " bits takes "
                    + imports.like(any, PROVIDER).stream()
                        .map(each -> each.phrase(MEDIAN) + " on " + each.provider())
                        .collect(Collectors.joining(", "))
                    + ".");
  }

  private List<Table> paidOnce() {
    return table("One-time costs: median time")
        .each(
            List.of(FIRST_CALL, IMPORT_PUBLIC, IMPORT_PRIVATE),
            (table, each) ->
                table.time(each.title(), MEDIAN, row -> cases.of(each).like(row).first()))
        .buildKnown();
  }

  private List<Table> paidAtEveryCall() {
    return table(
            "Costs at every call: the median time on a reused object, and how many times as long"
                + " the other ways take")
        .time("Sign", MEDIAN, used(USAGE_SIGN, REUSED))
        .ratio("Sign on a new object", MEDIAN, used(USAGE_SIGN, FRESH), used(USAGE_SIGN, REUSED))
        .ratio("Sign without CRT", MEDIAN, used(USAGE_SIGN, NO_CRT), used(USAGE_SIGN, REUSED))
        .time("Verify", MEDIAN, used(USAGE_VERIFY, REUSED))
        .ratio(
            "Verify on a new object", MEDIAN, used(USAGE_VERIFY, FRESH), used(USAGE_VERIFY, REUSED))
        .buildKnown();
  }

  private TableBuilder<CaseResult> table(String title) {
    return TableBuilder.labelled(title, cases.distinct(PROVIDER, BITS), PROVIDER, BITS);
  }

  private List<Figure> chart(String title, Benchmark benchmark) {
    return ChartBuilder.times(
            cases.of(benchmark).all(),
            MEDIAN,
            CaseResult::provider,
            CaseResult::provider,
            Scaling.SIZE_LABEL,
            result -> result.number(BITS))
        .build(title, "The median, by key size.");
  }

  private TableBuilder.Finder<CaseResult> used(Benchmark benchmark, String usage) {
    return row -> cases.of(benchmark).where(USAGE, usage).like(row, USAGE).first();
  }
}
