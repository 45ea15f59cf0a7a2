package rsabench.study.suites;

import static java.util.stream.Collectors.joining;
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
import static rsabench.study.suites.Scaling.SIZE_LABEL;
import static rsabench.text.Sentences.say;

import java.util.List;
import java.util.Optional;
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
            Note.of(
                cases.of(FIRST_CALL).first().map(this::firstCall),
                cases.of(IMPORT_PUBLIC).first().map(this::imports)),
            paidOnce(),
            paidAtEveryCall(),
            chart(FIRST_CALL.title(), FIRST_CALL),
            chart("Importing an unseen public key", IMPORT_PUBLIC));
    Note none = new Note(say("suites/cold-no-reused"));
    return ReportPart.of(
        answer.blocks().isEmpty() ? Section.of(Suite.ANSWER, none) : answer,
        Suite.whatIsTimed(
            "suites/cold-timed-first", "suites/cold-timed-import", "suites/cold-timed-usages"));
  }

  private String firstCall(CaseResult first) {
    Optional<CaseResult> warm = used(USAGE_SIGN, REUSED).apply(first);
    String ratio = warm.isEmpty() ? "" : first.phraseOver(warm.get(), MEDIAN);
    return say("suites/cold-first", first.phrase(MEDIAN), first.provider(), first.get(BITS), ratio);
  }

  private String imports(CaseResult any) {
    String times =
        cases.of(IMPORT_PUBLIC).like(any, PROVIDER).stream()
            .map(each -> each.phrase(MEDIAN) + " on " + each.provider())
            .collect(joining(", "));
    return say("suites/cold-import", any.get(BITS), times);
  }

  private List<Table> paidOnce() {
    TableBuilder<CaseResult> table = table("One-time costs: median time");
    for (Benchmark each : List.of(FIRST_CALL, IMPORT_PUBLIC, IMPORT_PRIVATE)) {
      table.time(each.title(), MEDIAN, row -> cases.of(each).like(row).first());
    }
    return table.buildKnown();
  }

  private List<Table> paidAtEveryCall() {
    return table(say("suites/cold-every-call"))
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
    List<CaseResult> shown = cases.of(benchmark).all();
    return ChartBuilder.times(
            shown,
            MEDIAN,
            CaseResult::provider,
            CaseResult::provider,
            SIZE_LABEL,
            r -> r.number(BITS))
        .build(title, "The median, by key size.");
  }

  private TableBuilder.Finder<CaseResult> used(Benchmark benchmark, String usage) {
    return row -> cases.of(benchmark).where(USAGE, usage).like(row, USAGE).first();
  }
}
